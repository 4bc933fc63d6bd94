package engine

import (
	_ "embed"
	"sync"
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
