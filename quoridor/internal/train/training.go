package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/go-parlor/parlor/internal/hashing"
	"github.com/go-parlor/parlor/quoridor/internal/kernel"
	"github.com/go-parlor/parlor/quoridor/internal/nnue"
)

// training is a run of rounds. Each step makes one file, and is skipped if that
// file is there, so a kill loses only the step under way:
//
//	000.bin             the first net
//	001-00000.samples   some of round 1's games, played by the last round's net
//	001.bin             that net, fitted further
//	001.txt             how it did against the best
type training struct {
	folder  string
	players uint8
	seed    uint64
	workers int
	out     io.Writer

	games, simulations int // of self-play
	window             int
	passes, rate       float64
	pairs, nodes       int // of a match
}

const (
	gamesEachFile = 1000
	// promoted starts the verdict on a net that becomes the best.
	promoted = "promoted"
)

// The streams of random numbers in a round. Each file of games has its own, from firstGames on.
const (
	fitStream = iota
	matchStream
	firstGames
)

func (t *training) rand(round, stream int) *rand.Rand {
	return rand.New(rand.NewPCG(t.seed, hashing.Add(hashing.Add(0, uint64(round)), uint64(stream))))
}

func (t *training) path(round int, suffix string) string {
	return filepath.Join(t.folder, fmt.Sprintf("%03d%s", round, suffix))
}

func (t *training) run(from string, rounds int) error {
	if err := os.MkdirAll(t.folder, 0o755); err != nil {
		return err
	}
	if err := ensure(t.path(0, ".bin"), func() ([]byte, error) { return t.firstNet(from) }); err != nil {
		return err
	}
	best := 0
	for round := 1; round <= rounds || exists(t.path(round, ".txt")); round++ {
		verdict, err := t.playRound(round, best)
		if err != nil {
			return fmt.Errorf("round %d: %w", round, err)
		}
		fmt.Fprintf(t.out, "round %d: %s", round, verdict)
		if strings.HasPrefix(verdict, promoted) {
			best = round
		}
		net, err := os.ReadFile(t.path(best, ".bin"))
		if err != nil {
			return err
		}
		if err := replace(filepath.Join(t.folder, "best.bin"), net); err != nil {
			return err
		}
	}
	return nil
}

func (t *training) firstNet(from string) ([]byte, error) {
	switch from {
	case "embedded":
		return []byte(nnue.TrainedFile(t.players)), nil
	case "untrained":
		return nnue.Untrained(t.players, t.rand(0, fitStream)).Encode(), nil
	}
	w, err := t.readWeights(from)
	if err != nil {
		return nil, err
	}
	return w.Encode(), nil
}

// playRound takes the steps that a round lacks, and returns its verdict.
func (t *training) playRound(round, best int) (string, error) {
	latest, err := t.readNet(round - 1)
	if err != nil {
		return "", err
	}
	if !exists(t.path(round, ".bin")) {
		if err := t.playGames(round, latest); err != nil {
			return "", err
		}
	}
	if err := ensure(t.path(round, ".bin"), func() ([]byte, error) { return t.fitNet(round) }); err != nil {
		return "", err
	}
	if err := ensure(t.path(round, ".txt"), func() ([]byte, error) { return t.judge(round, best) }); err != nil {
		return "", err
	}
	verdict, err := os.ReadFile(t.path(round, ".txt"))
	return string(verdict), err
}

// playGames makes the files of games that a round lacks. Each worker takes the next in turn.
func (t *training) playGames(round int, net *nnue.Net) error {
	var (
		working sync.WaitGroup
		taken   atomic.Int64
		errs    = make([]error, t.workers)
	)
	for worker := range t.workers {
		working.Go(func() {
			for errs[worker] == nil {
				file := int(taken.Add(1) - 1)
				if file*gamesEachFile >= t.games {
					return
				}
				play := func() ([]byte, error) { return t.playFile(round, file, net), nil }
				errs[worker] = ensure(t.path(round, fmt.Sprintf("-%05d.samples", file)), play)
			}
		})
	}
	working.Wait()
	return cmp.Or(errs...)
}

func (t *training) playFile(round, file int, net *nnue.Net) (samples []byte) {
	player, rng := &selfPlayer{net: net, simulations: t.simulations}, t.rand(round, firstGames+file)
	for range min(gamesEachFile, t.games-file*gamesEachFile) {
		samples = player.appendGame(samples, rng)
	}
	return samples
}

func (t *training) fitNet(round int) ([]byte, error) {
	w, err := t.readWeights(t.path(round-1, ".bin"))
	if err != nil {
		return nil, err
	}
	samples, err := t.readSamples(round)
	if err != nil {
		return nil, err
	}
	// The last games are held out whole, since the positions of one game are alike.
	held := min(len(samples)/20, 30_000)
	if held == 0 {
		return nil, fmt.Errorf("%d samples are too few to fit a net on", len(samples))
	}
	taught, unseen := samples[:len(samples)-held], samples[len(samples)-held:]
	before := measure(w, unseen)
	fit(w, taught, int(t.passes*float64(len(taught))), t.rate, t.workers, t.rand(round, fitStream))
	fmt.Fprintf(t.out, "round %d: fitted on %d samples\n", round, len(taught))
	fmt.Fprintln(t.out, "  unseen, before:", before)
	fmt.Fprintln(t.out, "  unseen, after: ", measure(w, unseen))
	fmt.Fprintln(t.out, "  seen:          ", measure(w, taught[:held]))
	return w.Encode(), nil
}

// readSamples returns the samples of the window that ends with a round, oldest first.
func (t *training) readSamples(round int) (samples []sample, err error) {
	entries, err := os.ReadDir(t.folder)
	if err != nil {
		return nil, err
	}
	var paths []string
	oldest, next, bytes := t.path(max(round-t.window+1, 0), ""), t.path(round+1, ""), 0
	for _, entry := range entries {
		path := filepath.Join(t.folder, entry.Name())
		if filepath.Ext(path) != ".samples" || path < oldest || path > next {
			continue
		}
		info, err := entry.Info()
		if err != nil {
			return nil, err
		}
		paths, bytes = append(paths, path), bytes+int(info.Size())
	}
	samples = slices.Grow(samples, bytes/sampleBytes)
	for _, path := range paths {
		samples, err = appendSamples(samples, path, t.players)
		if err != nil {
			return nil, err
		}
	}
	return samples, nil
}

func (t *training) judge(round, best int) ([]byte, error) {
	holder, err := t.readNet(best)
	if err != nil {
		return nil, err
	}
	challenger, err := t.readNet(round)
	if err != nil {
		return nil, err
	}
	pairs, better := match(challenger, holder, t.pairs, t.nodes, t.rand(round, matchStream))
	verdict, elo := "not "+promoted, pairs.Elo()
	if better {
		verdict = promoted
	}
	const format = "%s, at %+.0f Elo (%+.0f to %+.0f); pairs by points %v\n"
	return fmt.Appendf(nil, format, verdict, elo.Value, elo.Low, elo.High, pairs), nil
}

func (t *training) readWeights(path string) (*nnue.Weights, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	w, err := nnue.Decode(string(file))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if w.Players != t.players {
		return nil, fmt.Errorf("%s is a net for %d players, and -players is %d", path, w.Players, t.players)
	}
	return w, nil
}

func (t *training) readNet(round int) (*nnue.Net, error) {
	w, err := t.readWeights(t.path(round, ".bin"))
	if err != nil {
		return nil, err
	}
	return w.Pack(kernel.Fastest()), nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// ensure makes a file, unless it is there.
func ensure(path string, contents func() ([]byte, error)) error {
	if exists(path) {
		return nil
	}
	data, err := contents()
	if err != nil {
		return err
	}
	return replace(path, data)
}

// replace writes a file whole or not at all.
func replace(path string, data []byte) error {
	if err := os.WriteFile(path+".part", data, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".part", path)
}
