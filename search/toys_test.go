package search_test

import (
	"context"
	"math/rand/v2"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/internal/hashing"
	"github.com/go-parlor/parlor/search"
)

// maze is a game made up from a seed: who moves in each room, where its doors
// lead and how it ends are all arbitrary. It has transpositions at unequal
// depths, seats that move twice and, if asked, chance and cycles. It has the
// five required methods and no more.
type maze struct {
	Seed          uint64
	Seats, Rooms  int
	Chance, Loops bool
	Room          int
}

func drawMaze(t *rapid.T, chance, loops bool) maze {
	return maze{
		Seed:   rapid.Uint64().Draw(t, "seed"),
		Seats:  rapid.IntRange(1, 4).Draw(t, "seats"),
		Rooms:  20 - rapid.IntRange(0, 18).Draw(t, "fewer rooms"),
		Chance: chance && rapid.Bool().Draw(t, "chance"),
		Loops:  loops && rapid.Bool().Draw(t, "loops"),
	}
}

// trait returns an arbitrary number below n that is fixed for the room.
func (s maze) trait(which, n int) int {
	return int(hashing.Add(hashing.Add(hashing.Add(0, s.Seed), uint64(s.Room)), uint64(which)) % uint64(n))
}

func (s maze) Players() int { return s.Seats }

func (s maze) Turn() board.Seat {
	switch {
	case s.Room >= s.Rooms, s.Room > 0 && s.trait(0, 9) == 0:
		return board.Nobody
	case s.Room > 0 && s.Chance && s.trait(1, 3) == 0:
		return board.Chance
	}
	return board.Seat(s.trait(2, s.Seats))
}

func (s maze) AppendMoves(dst []int) []int {
	if s.Turn() == board.Nobody {
		return dst
	}
	for door := range 2 + s.trait(3, 3) {
		dst = append(dst, door)
	}
	return dst
}

func (s maze) Next(door int) maze {
	if s.Loops && s.trait(10+door, 4) == 0 {
		s.Room = s.trait(20+door, s.Room+1)
	} else {
		s.Room += 1 + s.trait(20+door, 6)
	}
	return s
}

func (s maze) Result() board.Result {
	switch winner := s.trait(4, s.Seats+1); {
	case s.Turn() != board.Nobody:
		return board.Result{}
	case winner < s.Seats:
		return board.Win(board.Seat(winner))
	case s.Seats == 1:
		return board.Loss()
	}
	return board.Draw()
}

// richMaze is a maze with every capability. Its Hash collides on purpose.
type richMaze struct{ maze }

func (s richMaze) Next(door int) richMaze { return richMaze{s.maze.Next(door)} }
func (s richMaze) Priority(door int) int  { return s.trait(30+door, 3) }
func (s richMaze) Weight(door int) int    { return 1 + s.trait(40+door, 5) }
func (s richMaze) Hash() uint64           { return uint64(s.Room % 2) }

func (s richMaze) Evaluate(seat board.Seat) float64 {
	return float64(s.trait(50+int(seat), 17)-8) / 8
}

// nim is a pile from which two seats take one to three. Taking the last wins.
type nim struct {
	pile int
	turn board.Seat
}

func (s nim) Players() int      { return 2 }
func (s nim) Next(take int) nim { return nim{s.pile - take, 1 - s.turn} }

func (s nim) Turn() board.Seat {
	if s.pile == 0 {
		return board.Nobody
	}
	return s.turn
}

func (s nim) AppendMoves(dst []int) []int {
	for take := range min(s.pile, 3) {
		dst = append(dst, take+1)
	}
	return dst
}

func (s nim) Result() board.Result {
	if s.pile > 0 {
		return board.Result{}
	}
	return board.Win(1 - s.turn)
}

// gamble is solitaire: pick a die with 2 or 3 winning faces, one losing face
// and two that say to roll again.
type gamble struct{ winning, face int }

const (
	again = iota
	losingFace
	winningFace
)

func (s gamble) Players() int { return 1 }

func (s gamble) Turn() board.Seat {
	switch {
	case s.winning == 0:
		return 0
	case s.face == again:
		return board.Chance
	}
	return board.Nobody
}

func (s gamble) AppendMoves(dst []int) []int {
	switch s.Turn() {
	case 0:
		return append(dst, 2, 3)
	case board.Chance:
		return append(dst, again, losingFace, winningFace)
	}
	return dst
}

func (s gamble) Weight(face int) int {
	return [...]int{again: 2, losingFace: 1, winningFace: s.winning}[face]
}

func (s gamble) Next(m int) gamble {
	if s.winning == 0 {
		return gamble{winning: m}
	}
	return gamble{s.winning, m}
}

func (s gamble) Result() board.Result {
	return [...]board.Result{losingFace: board.Loss(), winningFace: board.Win(0)}[s.face]
}

// shells is a game of guessing. Seat 0 settles for a draw or hides a pea under
// one of three shells, and wins unless seat 1 then lifts that shell. Hiding is
// worth 1/3, but looks lost to a search that lets seat 1 see the pea.
type shells struct {
	pea    int // 1..3, 0 before it is hidden, or unseen
	result board.Result
}

const (
	settle = 0
	unseen = -1
)

func (s shells) Players() int         { return 2 }
func (s shells) Result() board.Result { return s.result }

func (s shells) Turn() board.Seat {
	switch {
	case s.result.Over():
		return board.Nobody
	case s.pea == 0:
		return 0
	}
	return 1
}

func (s shells) AppendMoves(dst []int) []int {
	switch s.Turn() {
	case 0:
		return append(dst, settle, 1, 2, 3)
	case 1:
		return append(dst, 1, 2, 3)
	}
	return dst
}

func (s shells) Next(m int) shells {
	switch {
	case m == settle:
		s.result = board.Draw()
	case s.pea == 0:
		s.pea = m
	case s.pea == m:
		s.result = board.Win(1)
	default:
		s.result = board.Win(0)
	}
	return s
}

func (s shells) View(seat board.Seat) shells {
	if seat != 0 && s.Turn() == 1 {
		s.pea = unseen
	}
	return s
}

// Redeal favours the last shell, which makes lifting it worth 0 and the others -1/2.
func (s shells) Redeal(rng *rand.Rand) shells {
	if s.pea == unseen {
		s.pea = min(1+rng.IntN(4), 3)
	}
	return s
}

// engine is what all but Random have in common.
type engine[S, M any] interface {
	search.Player[S, M]
	Analyze(ctx context.Context, s S, rng *rand.Rand) (search.Analysis[M], error)
}

// searchers returns the engines that take limits, by name.
func searchers[S board.State[S, M], M comparable](l search.Limits) map[string]engine[S, M] {
	return map[string]engine[S, M]{
		"Minimax":    search.NewMinimax[S, M](l),
		"Expectimax": search.NewExpectimax[S, M](l),
		"MCTS":       search.NewMCTS[S, M](l),
	}
}

func engines[S board.State[S, M], M comparable](l search.Limits) map[string]engine[S, M] {
	all := searchers[S, M](l)
	all["Greedy"] = search.NewGreedy[S, M]()
	return all
}

func players[S board.State[S, M], M comparable](l search.Limits) map[string]search.Player[S, M] {
	all := map[string]search.Player[S, M]{"Random": search.NewRandom[S, M]()}
	for name, e := range engines[S, M](l) {
		all[name] = e
	}
	return all
}

func choose[S, M any](p search.Player[S, M], s S, seed uint64) M {
	return gametest.Must(p.Choose(context.Background(), s, gametest.Rand(seed)))
}

func analyze[S, M any](e engine[S, M], s S, seed uint64) search.Analysis[M] {
	return gametest.Must(e.Analyze(context.Background(), s, gametest.Rand(seed)))
}

// replay plays a line through checked Play, and returns where it ends.
func replay[S board.State[S, M], M comparable](t gametest.T, s S, line search.Line[M]) S {
	t.Helper()
	record := board.NewRecord(s)
	for _, m := range append([]M{line.Move}, line.Then...) {
		gametest.NoError(t, record.Play(m))
	}
	return record.State()
}

// checkAnalysis checks what holds of any analysis: a playable line for each
// legal move, in range and best first.
func checkAnalysis[S board.State[S, M], M comparable](t gametest.T, s S, a search.Analysis[M]) {
	t.Helper()
	var moves []M
	ceiling, visits := 1.0, 0
	for _, line := range a.Lines {
		replay(t, s, line)
		if !(-1 <= line.Value && line.Value <= ceiling) {
			t.Fatalf("%v has the value %v, after %v", line.Move, line.Value, ceiling)
		}
		moves, ceiling, visits = append(moves, line.Move), line.Value, visits+line.Visits
	}
	gametest.Equal(t, "the moves analyzed", gametest.Texts(moves), gametest.Texts(s.AppendMoves(nil)))
	gametest.Equal(t, "the sum of the visits", visits, a.Nodes)
}
