package engine

import (
	_ "embed"
	"sync"

	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

//go:embed net.bin
var trainedFile string

// These are plain variables because an initialiser such as sync.OnceValue would
// refer to the file, and keep it in programs that only use the rules.
var (
	trainedOnce sync.Once
	trained     *Net
)

// Trained returns the embedded net.
func Trained() *Net {
	trainedOnce.Do(func() {
		var err error
		if trained, err = Load(trainedFile); err != nil {
			panic("quoridor: the embedded net does not fit the engine: " + err.Error())
		}
	})
	return trained
}

// minWalls is the fewest that each seat may have started with. With fewer, the
// net is no stronger than the tuned terms, and opens by stepping sideways.
const minWalls = 4

// Knows reports whether a net can play the position.
func Knows(p Position) bool {
	standard := maze.Size{Width: maze.MaxSide, Height: maze.MaxSide}
	walls := p.Maze.Len() + int(p.Left[0]) + int(p.Left[1])
	return p.Maze.Size == standard && max(p.Left[0], p.Left[1]) <= MaxWalls && walls >= 2*minWalls
}
