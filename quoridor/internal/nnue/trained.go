package nnue

import (
	_ "embed"
	"sync"

	"github.com/go-parlor/parlor/quoridor/internal/kernel"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

var (
	//go:embed two.bin
	twoFile string
	//go:embed four.bin
	fourFile string
)

// TrainedFile returns the embedded weights for so many players.
func TrainedFile(players uint8) string {
	if players == 2 {
		return twoFile
	}
	return fourFile
}

// These are plain variables because an initialiser such as sync.OnceValue would
// refer to the files, and keep them in programs that only use the rules.
var trained [2]struct {
	once sync.Once
	net  *Net
}

// Trained returns the embedded net for so many players, on the fastest path.
func Trained(players uint8) *Net {
	t := &trained[players/position.MaxPlayers]
	t.once.Do(func() {
		w, err := Decode(TrainedFile(players))
		if err != nil {
			panic("quoridor: an embedded net does not fit the engine: " + err.Error())
		}
		t.net = w.Pack(kernel.Fastest())
	})
	return t.net
}
