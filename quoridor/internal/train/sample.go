package main

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"

	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// sample is a position of a game, and what the net should make of it.
type sample struct {
	position.Position
	chances [position.MaxPlayers]uint16 // of each seat winning, out of 65535
	moves   [keptMoves]position.Move    // the best, and then NoMove
	shares  [keptMoves]uint8            // in proportion to how often each should be tried first
}

const (
	keptMoves   = 8
	sampleBytes = 52
)

func (s *sample) chance(seat uint8) float32 { return float32(s.chances[seat]) / math.MaxUint16 }

// mirror swaps east and west. That is no symmetry of a game for four, where it would reverse the turns.
func (s *sample) mirror() {
	size := s.Maze.Size
	s.Maze.Walls = size.MirrorWalls(s.Maze.Walls)
	for seat := range s.Players {
		s.Pawns[seat] = size.MirrorCell(s.Pawns[seat])
	}
	for i, m := range s.moves {
		switch {
		case m.IsWall():
			s.moves[i] = position.Place(size.MirrorWall(m.Wall()))
		case m != position.NoMove:
			s.moves[i] = position.Step(size.MirrorCell(m.To()))
		}
	}
}

func (s *sample) appendTo(file []byte) []byte {
	file = binary.LittleEndian.AppendUint64(file, s.Maze.H)
	file = binary.LittleEndian.AppendUint64(file, s.Maze.V)
	file = append(file, s.Maze.Width, s.Maze.Height, s.Players, s.Turn)
	for seat := range position.MaxPlayers {
		file = append(file, byte(s.Pawns[seat]), s.Left[seat])
		file = binary.LittleEndian.AppendUint16(file, s.chances[seat])
	}
	for i := range keptMoves {
		file = append(file, byte(s.moves[i]), s.shares[i])
	}
	return file
}

func decodeSample(b []byte) (s sample) {
	s.Maze.Walls = maze.Walls{H: binary.LittleEndian.Uint64(b), V: binary.LittleEndian.Uint64(b[8:])}
	s.Maze.Width, s.Maze.Height, s.Players, s.Turn, b = b[16], b[17], b[18], b[19], b[20:]
	for seat := range position.MaxPlayers {
		s.Pawns[seat], s.Left[seat], s.chances[seat] = maze.Cell(b[0]), b[1], binary.LittleEndian.Uint16(b[2:])
		b = b[4:]
	}
	for i := range keptMoves {
		s.moves[i], s.shares[i] = position.Move(b[2*i]), b[2*i+1]
	}
	return s
}

// appendSamples reads a file of samples from games for so many players.
func appendSamples(dst []sample, path string, players uint8) ([]sample, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if len(file)%sampleBytes != 0 {
		return nil, fmt.Errorf("%s does not hold a whole number of samples", path)
	}
	for ; len(file) > 0; file = file[sampleBytes:] {
		s := decodeSample(file)
		if s.Players != players {
			return nil, fmt.Errorf("%s has games for %d players, not %d", path, s.Players, players)
		}
		dst = append(dst, s)
	}
	return dst, nil
}
