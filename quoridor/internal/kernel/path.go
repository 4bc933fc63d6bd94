// Package kernel holds the inner loops of Quoridor's nets and of their trainer,
// each in AVX2 and in plain Go. The integer kernels give the same numbers on
// both paths, as long as no sum overflows its lane.
//
// The build tag purego leaves the assembly out.
package kernel

//go:generate env GOWORK=off GOFLAGS=-tags=purego go run -C generate . -out ../avx2_amd64.s -stubs ../avx2_amd64.go -pkg kernel

// Path is a set of kernels. Data that one path has packed is for that path alone.
type Path bool

// The paths.
const (
	Plain Path = false
	AVX2  Path = true
)

// Fastest returns the best path that this processor has.
func Fastest() Path { return Path(hasAVX2) }

// Go has no vector types, so on the plain path numbers share a word: four 16-bit
// lanes or two 32-bit ones. A word is the sum of lane×2^position, so adding words
// and multiplying one by a number act on every lane, negative ones too. Adding
// half a lane's range to each lane undoes the borrows, and then they can be read.
const (
	halves16 = 0x8000_8000_8000_8000
	halves32 = 0x8000_0000_8000_0000
)

// chunk is as many words as stay in registers.
type chunk [8]uint64

// pack stores values in lanes of so many bits. AVX2 has real lanes, which need no borrows.
func pack[T int16 | int32](p Path, chunks []chunk, values []T, laneBits int) {
	clear(chunks)
	for i, value := range values {
		lane := uint64(value)
		if p == AVX2 {
			lane &= 1<<laneBits - 1
		}
		word, shift := i*laneBits/64, i*laneBits%64
		chunks[word/len(chunk{})][word%len(chunk{})] += lane << shift
	}
}
