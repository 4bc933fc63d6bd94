package main

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"math/bits"
	"os"

	"github.com/go-parlor/parlor/quoridor/internal/engine"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// sample is a position of a game, and what the engine learnt there. A file of
// samples is these fields, little-endian.
type sample struct {
	Position  engine.Position
	Best      engine.Move
	Searched  uint16 // the mover's chance by the search, out of 65535
	Hindsight uint16 // the same, drawn toward what came later in the game
	// Fair is a move that looked good, drawn at random. Learning it as well keeps
	// the policy from narrowing to its own favourites, which the search tries first.
	Fair engine.Move
}

func fraction(chance float64) uint16 { return uint16(math.Round(chance * math.MaxUint16)) }

func (s sample) target() float32 { return float32(s.Hindsight) / math.MaxUint16 }

// mirrored returns the sample reflected left to right.
func (s sample) mirrored() sample {
	points := func(set uint64) uint64 { return bits.ReverseBytes64(bits.Reverse64(set)) }
	cell := func(c maze.Cell) maze.Cell { return maze.CellAt(maze.MaxSide-1-c.Col(), c.Row()) }
	p := &s.Position
	p.Maze.H, p.Maze.V = points(p.Maze.H), points(p.Maze.V)
	p.Pawns = [2]maze.Cell{cell(p.Pawns[0]), cell(p.Pawns[1])}
	move := func(m engine.Move) engine.Move {
		if m.IsWall() {
			return engine.Place(m.Wall() ^ 7)
		}
		return engine.Step(cell(m.To()))
	}
	s.Best, s.Fair = move(s.Best), move(s.Fair)
	return s
}

func writeSamples(w io.Writer, samples []sample) error {
	return binary.Write(w, binary.LittleEndian, samples)
}

func readSamples(paths []string) ([]sample, error) {
	var all []sample
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		samples := make([]sample, len(file)/binary.Size(sample{}))
		if _, err := binary.Decode(file, binary.LittleEndian, samples); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		all = append(all, samples...)
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("no samples in %q", paths)
	}
	return all, nil
}
