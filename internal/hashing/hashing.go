// Package hashing gives hashes that are equal in every process.
package hashing

// Add returns the hash h with one more word mixed in. Start from 0.
func Add(h, word uint64) uint64 {
	// Each step is invertible, so two words never collide after the same h.
	h = (h ^ word) + 0x9e3779b97f4a7c15
	h = (h ^ h>>32) * 0xd6e8feb86659fd93
	h = (h ^ h>>32) * 0xd6e8feb86659fd93
	return h ^ h>>32
}

// AddBytes returns the hash h with a run of bytes and its length mixed in.
func AddBytes[T string | []byte](h uint64, data T) uint64 {
	h = Add(h, uint64(len(data)))
	for ; len(data) >= 8; data = data[8:] {
		h = Add(h, uint64(data[0])|uint64(data[1])<<8|uint64(data[2])<<16|uint64(data[3])<<24|
			uint64(data[4])<<32|uint64(data[5])<<40|uint64(data[6])<<48|uint64(data[7])<<56)
	}
	var rest uint64
	for i := range len(data) {
		rest |= uint64(data[i]) << (8 * i)
	}
	return Add(h, rest)
}
