package nnue

import (
	"github.com/go-parlor/parlor/quoridor/internal/kernel"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// Net is [Weights] packed for play. It is read-only.
type Net struct {
	// The arrays come first, which keeps their vectors from straddling cache lines.
	hidden     [kernel.Units]kernel.HiddenRow
	hiddenBias [Buckets]kernel.Hidden
	outputs    [Buckets][position.MaxPlayers]kernel.Hidden
	races      [Buckets][position.MaxPlayers][Leads]int16

	rows     kernel.Rows
	policies []policyHead // by seat
	path     kernel.Path
}

// policyHead is the policy for one seat, with its walls turned back to lie as on the board.
type policyHead struct {
	rows [kernel.Units]kernel.PolicyRow
	bias [Buckets]kernel.PolicyRow
}

// Pack returns the net for play on a path. The weights must come from [Decode].
func (w *Weights) Pack(path kernel.Path) *Net {
	steps := make([]int8, 0, len(w.Rows)*kernel.BlockUnits)
	for b := range w.Rows {
		for _, weight := range &w.Rows[b] {
			steps = append(steps, stepsOf(weight, kernel.RowStep))
		}
	}
	net := &Net{path: path, rows: path.PackRows(steps), policies: make([]policyHead, w.Players)}
	var row []int16
	for unit := range kernel.Units {
		row = appendFixed(row[:0], w.Heads[unit*HeadBlocks:][:HeadBlocks])
		path.PackHidden(&net.hidden[unit], row[kernel.PolicyOutputs:])
	}
	for bucket := range Buckets {
		row = appendFixed(row[:0], w.HeadBias[bucket*HeadBlocks:][:HeadBlocks])
		for i, bias := range row[kernel.PolicyOutputs:] {
			net.hiddenBias[bucket][i] = int32(bias) * kernel.One
		}
		for turns := range w.Players {
			for i := range kernel.HiddenUnits {
				net.outputs[bucket][turns][i] = int32(fixed(w.Output(bucket, turns)[i]))
				net.races[bucket][turns][i] = fixed(w.Race(bucket, turns)[i])
			}
		}
	}
	game := position.Position{Players: w.Players}
	for seat := range w.Players {
		net.policies[seat].pack(w, game.Goal(seat), path)
	}
	return net
}

// Players returns how many seats the net is for.
func (net *Net) Players() uint8 { return uint8(len(net.policies)) }

func (h *policyHead) pack(w *Weights, goal maze.Goal, path kernel.Path) {
	var turned [kernel.PolicyOutputs]int
	for output := range turned {
		turned[output] = output
		if output < maze.Places {
			turned[output] = int(frame{goal: goal}.wall(maze.Wall(output)))
		}
	}
	pack := func(rows []kernel.PolicyRow, blocks []kernel.Floats, step int16) {
		var values [kernel.PolicyOutputs]int16
		for r := range rows {
			for output, from := range turned {
				values[output] = fixed(blocks[r*HeadBlocks+from/kernel.BlockUnits][from%kernel.BlockUnits]) / step
			}
			path.PackPolicy(&rows[r], values[:])
		}
	}
	pack(h.rows[:], w.Heads, kernel.PolicyStep)
	pack(h.bias[:], w.HeadBias, 1)
}

// fixed is exact for a weight that was decoded.
func fixed(weight float32) int16 { return int16(weight * kernel.One) }

func appendFixed(dst []int16, blocks []kernel.Floats) []int16 {
	for b := range blocks {
		for _, weight := range &blocks[b] {
			dst = append(dst, fixed(weight))
		}
	}
	return dst
}
