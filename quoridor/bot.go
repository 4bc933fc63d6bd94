package quoridor

import (
	"context"
	"math/rand/v2"

	"github.com/go-parlor/parlor/internal/guard"
	"github.com/go-parlor/parlor/internal/random"
	"github.com/go-parlor/parlor/search"
)

// NewBot returns an opponent for any Config. Its work is counted, not timed, so
// the same seed gets the same move. An unknown level makes Choose return
// [board.ErrInvalid].
//
// Easy runs for its goal, and throws walls in front of whoever is ahead without
// asking what they achieve. The others are the [Engine]: Medium barely looks
// ahead, Hard looks a few moves ahead, and Expert far more.
//
// Where best play would repeat for ever, a bot soon steps toward its goal, even
// if that loses, so that the game ends.
//
// The bot is a [search.Searcher]. Easy values its moves by [State.Evaluate].
func NewBot(level search.Level) search.Player[State, Move] {
	b := &bot{level: level}
	switch level {
	case search.Medium:
		b.two = Engine{limits: search.Limits{Nodes: 300}, noise: 1.5, yields: true}
		b.four = Engine{limits: search.Limits{Nodes: 1}, yields: true}
	case search.Hard:
		b.two = Engine{limits: search.Limits{Nodes: 3500}, yields: true}
		b.four = Engine{limits: search.Limits{Nodes: 32}, yields: true}
	case search.Expert:
		b.two = Engine{limits: search.Limits{Nodes: 140_000}, yields: true}
		// Among four, more nodes won no more games against Hard.
		b.four = Engine{limits: search.Limits{Nodes: 3000}, yields: true}
	}
	return b
}

type bot struct {
	level     search.Level
	two, four Engine // by the number of players
}

func (b *bot) engine(s State) *Engine {
	if s.Players() == maxPlayers {
		return &b.four
	}
	return &b.two
}

func (b *bot) Choose(ctx context.Context, s State, rng *rand.Rand) (Move, error) {
	if err := guard.Bot(ctx, b.level, s); err != nil {
		return Move{}, err
	}
	if b.level == search.Easy {
		return s.beginnersMove(rng), nil
	}
	return b.engine(s).Choose(ctx, s, rng)
}

func (s State) beginnersMove(rng *rand.Rand) Move {
	mover, leader := s.mover(), s.after(s.mover(), 1)
	for turns := 2; turns < s.Players(); turns++ {
		if seat := s.after(mover, turns); s.Distance(seat) < s.Distance(leader) {
			leader = seat
		}
	}
	// It notices that it is behind only now and then, until the end is near. Among
	// four it notices less and later, since three seats may be watching the leader.
	nearEnd := maxPlayers / s.Players()
	if toGo := s.Distance(leader); toGo < s.Distance(mover) && (toGo <= nearEnd || random.IntN(rng, s.Players()) == 0) {
		var walls []Move
		for wall := range s.legalWalls().And(s.pawn(leader).Around()).All {
			if s.Next(wallMove(wall)).Distance(leader) > toGo {
				walls = append(walls, wallMove(wall))
			}
		}
		if len(walls) > 0 {
			return walls[random.IntN(rng, len(walls))]
		}
	}
	moves := s.appendBestSteps(nil)
	if len(moves) == 0 {
		moves = s.Moves()
	}
	return moves[random.IntN(rng, len(moves))]
}

// appendBestSteps appends the pawn's moves that leave it closest to its goal.
func (s State) appendBestSteps(dst []Move) []Move {
	mover, base, fewest := s.mover(), len(dst), 0
	for reach := s.destinations(); reach != 0; reach &= reach - 1 {
		m := stepMove(reach.First(s.pawn(mover)))
		switch steps := s.Next(m).Distance(mover); {
		case len(dst) == base || steps < fewest:
			dst, fewest = append(dst[:base], m), steps
		case steps == fewest:
			dst = append(dst, m)
		}
	}
	return dst
}
