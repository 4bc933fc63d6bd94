package match

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/search"
)

// position is a state that can carry the moves that led to it, since those are
// all that an outside program can be told.
type position struct {
	game.State
	command string // "position e2 e8 ...", or empty if no program needs it
}

func (p position) Next(m game.Move) position {
	if p.command != "" {
		p.command += " " + m.String()
	}
	return position{p.State.Next(m), p.command}
}

func (p position) View(seat board.Seat) position  { return position{p.State.View(seat), p.command} }
func (p position) Redeal(rng *rand.Rand) position { return position{p.State.Redeal(rng), p.command} }

// entrant is a player in a match, with a clock on it.
type entrant struct {
	choose search.PlayerFunc[position, game.Move]
	leave  func()

	moves, thought atomic.Int64
}

func (m *match) enter(name string) error {
	if spec, outside := strings.CutPrefix(name, "exec:"); outside {
		return m.enterProgram(spec)
	}
	player, err := m.start.Game().Player(name)
	if err != nil {
		return err
	}
	choose := func(ctx context.Context, p position, rng *rand.Rand) (game.Move, error) {
		return player.Choose(ctx, p.State, rng)
	}
	m.entrants = append(m.entrants, &entrant{choose: choose, leave: func() {}})
	return nil
}

func (m *match) enterProgram(spec string) error {
	rules := m.start.Game()
	if standard, err := rules.Start(); err != nil || len(rules.Protocols()) == 0 || m.before.At(0) != standard {
		return errors.New("an outside program plays only the standard variant of a game with a line protocol, from its start or from moves played there")
	}
	p, err := newProgram(spec, m.options.Workers)
	if err != nil {
		return err
	}
	m.start = position{m.before.At(0), "position"}
	for _, move := range m.before.All() {
		m.start = m.start.Next(move)
	}
	m.entrants = append(m.entrants, &entrant{choose: p.choose, leave: p.stop})
	return nil
}

// Choose implements search.Player.
func (e *entrant) Choose(ctx context.Context, p position, rng *rand.Rand) (game.Move, error) {
	began := time.Now()
	m, err := e.choose(ctx, p, rng)
	if err == nil {
		e.moves.Add(1)
		e.thought.Add(int64(time.Since(began)))
	}
	return m, err
}

func (e *entrant) perMove() time.Duration {
	return time.Duration(e.thought.Load() / max(e.moves.Load(), 1))
}
