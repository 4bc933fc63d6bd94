package remote_test

import (
	"bufio"
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/remote"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
)

type (
	request  = search.Request[game.State, game.Move]
	analysis = search.Analysis[game.Move]
	line     = search.Line[game.Move]
	player   = search.Player[game.State, game.Move]
)

// nearlyWon is a game of Quoridor that e9 wins.
const nearlyWon = "e2 d9 e3 e9 e4 d9 e5 e9 e6 d9 e7 c9 e8 b9"

// nim has only the required methods, and its moves print with a space. Taking
// three earns another turn, and taking the last wins.
type nim struct {
	piles       [2]int
	mover, last board.Seat
}

type take struct{ pile, count int }

func (s nim) Players() int { return 2 }

func (s nim) Turn() board.Seat {
	if s.piles == [2]int{} {
		return board.Nobody
	}
	return s.mover
}

func (s nim) AppendMoves(dst []take) []take {
	for pile, size := range s.piles {
		for count := range min(size, 3) {
			dst = append(dst, take{pile: pile, count: count + 1})
		}
	}
	return dst
}

func (s nim) Next(m take) nim {
	s.piles[m.pile] -= m.count
	s.last = s.mover
	if m.count < 3 {
		s.mover = 1 - s.mover
	}
	return s
}

func (s nim) Result() board.Result {
	if s.Turn() != board.Nobody {
		return board.Result{}
	}
	return board.Win(s.last)
}

var (
	bare  = game.Define(game.Spec[nim, take]{Name: "nim", Start: func(game.Settings) (nim, error) { return nim{piles: [2]int{5, 4}}, nil }})
	games = game.Set{bare, quoridor.Game()}
)

func startOf(name string) game.State {
	return gametest.Must(gametest.Must(games.Find(name)).Start(nil))
}

func serverOf(name, playerName string) remote.Server {
	start := startOf(name)
	return remote.Server{Start: start, Player: gametest.Must(start.Game().Player(playerName))}
}

func recordOf(moves string) *game.Record {
	return gametest.Must(quoridor.Game().ParseRecord(moves, ""))
}

// hasher's move depends on the whole game so far, and on nothing else.
type hasher struct{ player }

func (hasher) Search(_ context.Context, r request) iter.Seq2[analysis, error] {
	return func(yield func(analysis, error) bool) {
		var sum uint32
		for _, c := range r.History.String() {
			sum = sum*31 + uint32(c)
		}
		moves := r.State.Moves()
		yield(analysis{Lines: []line{{Move: moves[sum%uint32(len(moves))]}}}, nil)
	}
}

// spy keeps its requests, and plays the first legal move.
type spy struct {
	player
	asked request // the last
	all   []request
}

func (s *spy) Search(_ context.Context, r request) iter.Seq2[analysis, error] {
	return func(yield func(analysis, error) bool) {
		s.asked, s.all = r, append(s.all, r)
		yield(analysis{Depth: 2, Nodes: 30, Lines: []line{{Move: r.State.Moves()[0], Value: 0.5}}}, nil)
	}
}

// firstMover is a player that is no Searcher.
var firstMover = search.PlayerFunc[game.State, game.Move](func(ctx context.Context, s game.State, _ *rand.Rand) (game.Move, error) {
	return s.Moves()[0], ctx.Err()
})

// answers returns the lines with which a server answers the input.
func answers(t *testing.T, s remote.Server, protocol remote.Protocol, input string) []string {
	t.Helper()
	var out strings.Builder
	gametest.NoError(t, s.Speak(t.Context(), protocol, strings.NewReader(input), &out))
	return strings.FieldsFunc(out.String(), func(r rune) bool { return r == '\n' })
}

// wantLines compares lines with the wanted ones, of which those that end in ... are prefixes.
func wantLines(t *testing.T, label string, got, want []string) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if prefix, open := strings.CutSuffix(want[i], "..."); open && strings.HasPrefix(got[i], prefix) {
			got[i] = want[i]
		}
	}
	gametest.Equal(t, label, got, want)
}

// TestMain lets the test binary stand in for outside programs.
func TestMain(m *testing.M) {
	switch args := append(os.Args[1:], ""); args[0] {
	case "serve": // PROTOCOL GAME PLAYER
		s := remote.Server{Start: startOf(args[2]), Player: hasher{}}
		if args[3] != "hasher" {
			s = serverOf(args[2], args[3])
		}
		if err := s.Speak(context.Background(), remote.Protocol(args[1]), os.Stdin, os.Stdout); err != nil {
			panic(err)
		}
	case "recite": // LOG ANSWER
		recite(gametest.Must(os.Create(args[1])), args[2])
	default:
		_ = os.Setenv("GORACE", "atexit_sleep_ms=0") // or each program would linger for a second
		m.Run()
	}
}

// recite logs the commands of either protocol, and gives one answer to every go.
func recite(log *os.File, answer string) {
	titanium := true
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		fmt.Fprintln(log, lines.Text())
		switch words := strings.Fields(lines.Text()); {
		case words[0] == "ugi":
			titanium = false
			fmt.Print("\ufeffid name Mock\r\nugiok\r\n")
		case words[0] == "isready":
			fmt.Println("readyok")
		case words[0] == "position" && titanium:
			fmt.Println("ready", len(words)-1)
		case words[0] == "go":
			fmt.Println(answer)
		}
	}
}

func served(protocol remote.Protocol, name, playerName string) remote.Program {
	return remote.Program{Command: []string{os.Args[0], "serve", string(protocol), name, playerName}, Protocol: protocol}
}

// reciter returns a program with one answer, and a way to get what it was sent.
func reciter(t *testing.T, protocol remote.Protocol, answer string) (p remote.Program, sent func() []string) {
	log := t.TempDir() + "/log"
	return remote.Program{Command: []string{os.Args[0], "recite", log, answer}, Protocol: protocol}, func() []string {
		return strings.Split(strings.TrimSpace(string(gametest.Must(os.ReadFile(log)))), "\n")
	}
}

func open(t *testing.T, p remote.Program) *remote.Engine {
	t.Helper()
	engine, err := p.Open(t.Context())
	gametest.NoError(t, err)
	t.Cleanup(func() { gametest.NoError(t, engine.Close()) })
	return engine
}
