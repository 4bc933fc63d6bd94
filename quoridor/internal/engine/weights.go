package engine

import (
	"encoding/binary"
	"fmt"
	"math"
)

// Weights are the net's parameters.
type Weights[T int16 | float32] struct {
	Rows       [Features][Wide]T
	Bias       [Wide]T
	Deep       [2 * Wide][Deep]T
	DeepBias   [Situations][Deep]T
	Out        [Deep]T
	Base       [Situations][Leads]T // added to the score, by walls in hand and lead
	Policy     [2 * Wide][Outputs]T
	PolicyBias [Outputs]T
}

// weightScale is what 1.0 is in a file of weights and in the first layer.
const weightScale = 1024

// Slices returns every parameter, row by row.
func (w *Weights[T]) Slices() (all [][]T) {
	for i := range w.Rows {
		all = append(all, w.Rows[i][:])
	}
	for i := range w.Deep {
		all = append(all, w.Deep[i][:], w.Policy[i][:])
	}
	for i := range w.Base {
		all = append(all, w.DeepBias[i][:], w.Base[i][:])
	}
	return append(all, w.Bias[:], w.Out[:], w.PolicyBias[:])
}

// Encode returns the file of a net: its weights as little-endian 16-bit numbers.
func Encode(w *Weights[float32]) []byte {
	var file []byte
	for _, row := range w.Slices() {
		for _, value := range row {
			rounded := max(math.MinInt16, min(math.Round(float64(value)*weightScale), math.MaxInt16))
			file = binary.LittleEndian.AppendUint16(file, uint16(int16(rounded)))
		}
	}
	return file
}

func decode[T int16 | float32](file string, scale T) (*Weights[T], error) {
	w := new(Weights[T])
	rest := file
	for _, row := range w.Slices() {
		if len(rest) < 2*len(row) {
			return nil, fmt.Errorf("%d bytes are too few for a net", len(file))
		}
		for i := range row {
			row[i], rest = T(int16(rest[0])|int16(rest[1])<<8)/scale, rest[2:]
		}
	}
	if rest != "" {
		return nil, fmt.Errorf("%d bytes are too many for a net", len(file))
	}
	return w, nil
}

// Decode reads what Encode wrote, for further training.
func Decode(file string) (*Weights[float32], error) { return decode[float32](file, weightScale) }

// Load reads what Encode wrote, for play.
func Load(file string) (*Net, error) {
	w, err := decode[int16](file, 1)
	if err != nil {
		return nil, err
	}
	net := &Net{base: w.Base}
	for f := range Feature(Features) {
		pack(net.rows[f][:sumChunks/2], w.Rows[f][:], 16, 1)
		pack(net.rows[f][sumChunks/2:], w.Rows[f.Turned()][:], 16, 1)
	}
	pack(net.bias[:sumChunks/2], w.Bias[:], 16, 1)
	pack(net.bias[sumChunks/2:], w.Bias[:], 16, 1)
	addToAll(net.bias[:], halves16)
	for i := range w.Deep {
		pack(net.deep[i:i+1], w.Deep[i][:], 32, 1)
		pack(net.policy[i][:], w.Policy[i][:], 16, float64(policyWeightScale)/weightScale)
	}
	pack(net.policyBias[:], w.PolicyBias[:], 16, float64(policyWeightScale*policyInputScale)/weightScale)
	addToAll(net.policyBias[:], halves16)
	for i := range w.DeepBias {
		pack(net.deepBias[i:i+1], w.DeepBias[i][:], 32, weightScale)
	}
	addToAll(net.deepBias[:], halves32)
	for i, weight := range w.Out {
		net.out[i] = int32(weight)
	}
	return net, nil
}

// pack adds the scaled values to the lanes of the chunks.
func pack(chunks []chunk, values []int16, laneBits int, scale float64) {
	for i, value := range values {
		word, shift := i*laneBits/64, i*laneBits%64
		chunks[word/chunkWords][word%chunkWords] += uint64(int64(math.Round(float64(value)*scale))) << shift
	}
}

func addToAll(chunks []chunk, word uint64) {
	for i := range chunks {
		for j := range chunks[i] {
			chunks[i][j] += word
		}
	}
}
