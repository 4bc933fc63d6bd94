package main

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/go-parlor/parlor/quoridor/internal/engine"
)

const (
	batchSize = 1024
	fairShare = 0.15 // how often the policy is taught the fair move, not the best
)

type fitOptions struct {
	epochs      int
	rate, decay float64
}

func runFit(args []string) error {
	var o fitOptions
	flags := flag.NewFlagSet("fit", flag.ExitOnError)
	from := flags.String("from", "", "the net to start from; none means random weights")
	out := flags.String("out", "net.bin", "the file to write")
	seed := flags.Uint64("seed", 1, "chooses the first weights and the order of the samples")
	flags.IntVar(&o.epochs, "epochs", 6, "passes over the samples")
	flags.Float64Var(&o.rate, "rate", 0.004, "the first learning rate, which falls to 0")
	flags.Float64Var(&o.decay, "decay", 0.05, "weight decay")
	if err := flags.Parse(args); err != nil {
		return err
	}
	samples, err := readSamples(flags.Args())
	if err != nil {
		return err
	}
	rng := rand.New(rand.NewPCG(*seed, 0))
	w := randomWeights(rng)
	if *from != "" {
		file, err := os.ReadFile(*from)
		if err != nil {
			return err
		}
		if w, err = engine.Decode(string(file)); err != nil {
			return err
		}
	}
	// The last games are held out whole, since the positions of one game are alike.
	split := len(samples) - min(len(samples)/20, 30_000)
	t := &trainer{model: newModel(w)}
	t.fit(samples[:split], o, rng)
	fmt.Println("seen:    ", t.test(samples[:len(samples)-split]))
	fmt.Println("held out:", t.test(samples[split:]))
	return os.WriteFile(*out, engine.Encode(w), 0o644)
}

type trainer struct {
	*model
	searcher engine.Searcher
	lesson   engine.Lesson
}

// read runs the model on a sample, and returns its chance and the best move's index.
func (t *trainer) read(s sample) (chance float32, best int) {
	t.searcher.Describe(&t.lesson, s.Position)
	best = slices.IndexFunc(t.lesson.Options, func(o engine.Option) bool { return o.Move == s.Best })
	return sigmoid(t.forward(&t.lesson)), best
}

// policyWeight makes the best move count for little in a decided game, where it is arbitrary.
func policyWeight(s sample) float32 {
	chance := float32(s.Searched) / math.MaxUint16
	return policyShare * min(0.15+12*chance*(1-chance), 1)
}

func (t *trainer) fit(samples []sample, o fitOptions, rng *rand.Rand) {
	optimiser, seen := newAdam(t.weights), 0
	for range o.epochs {
		rng.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		for batch := range slices.Chunk(samples, batchSize) {
			for _, s := range batch {
				if rng.IntN(2) == 0 {
					s = s.mirrored()
				}
				if rng.Float64() < fairShare {
					s.Best = s.Fair
				}
				chance, best := t.read(s)
				t.backward(optimiser.gradient, &t.lesson, chance-s.target(), best, policyWeight(s))
			}
			warm := min(float64(optimiser.steps+1)/50, 1)
			optimiser.step(o.rate*warm*(1-float64(seen)/float64(o.epochs*len(samples))), o.decay)
			seen += len(batch)
		}
	}
}

// losses are means over some samples.
type losses struct {
	squaredError float64 // of the chance of winning
	surprise     float64 // at the best move, in nats
	active       float64 // first-layer units
}

func (l losses) String() string {
	return fmt.Sprintf("squared error %.5f, surprise %.3f, %.0f units on", l.squaredError, l.surprise, l.active)
}

func (t *trainer) test(samples []sample) (l losses) {
	share := 1 / float64(len(samples))
	for _, s := range samples {
		chance, best := t.read(s)
		l.squaredError += share * float64((chance-s.target())*(chance-s.target()))
		l.surprise -= share * math.Log(float64(t.chances[best]))
		l.active += share * float64(len(t.active))
	}
	return l
}
