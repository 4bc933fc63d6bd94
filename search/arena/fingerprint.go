package arena

import (
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"fmt"
)

const maxFingerprints = 1000

// Fingerprints identifies the first 1,000 games of a run, in at most some 12 KB
// of opaque text. A report without it still merges, but its Repeats are then
// only added.
type Fingerprints string

// String says how many games there are, to keep a printed [Report] short.
func (f Fingerprints) String() string {
	prints, ok := f.unpack()
	if !ok {
		return "(damaged fingerprints)"
	}
	return fmt.Sprintf("(%d fingerprints)", len(prints))
}

type fingerprint struct{ index, hash uint64 }

func (f fingerprint) compare(g fingerprint) int {
	return cmp.Or(cmp.Compare(f.index, g.index), cmp.Compare(f.hash, g.hash))
}

func repeats(prints []fingerprint) int {
	distinct := make(map[uint64]struct{}, len(prints))
	for _, p := range prints {
		distinct[p.hash] = struct{}{}
	}
	return len(prints) - len(distinct)
}

// pack writes sorted fingerprints in base64: for each, the step from the last
// index as a varint, then eight bytes of hash.
func pack(prints []fingerprint) Fingerprints {
	var (
		data []byte
		last uint64
	)
	for _, p := range prints {
		data = binary.LittleEndian.AppendUint64(binary.AppendUvarint(data, p.index-last), p.hash)
		last = p.index
	}
	return Fingerprints(base64.StdEncoding.EncodeToString(data))
}

func (f Fingerprints) unpack() (prints []fingerprint, ok bool) {
	if len(f) > base64.StdEncoding.EncodedLen(maxFingerprints*(binary.MaxVarintLen64+8)) {
		return nil, false
	}
	data, err := base64.StdEncoding.DecodeString(string(f))
	if err != nil {
		return nil, false
	}
	for index := uint64(0); len(data) > 0; {
		step, size := binary.Uvarint(data)
		if size <= 0 || len(data) < size+8 || len(prints) == maxFingerprints {
			return nil, false
		}
		index += step
		prints = append(prints, fingerprint{index, binary.LittleEndian.Uint64(data[size:])})
		data = data[size+8:]
	}
	return prints, true
}
