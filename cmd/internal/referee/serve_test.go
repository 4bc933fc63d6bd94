package referee

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/files"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/internal/text"
)

func try(t testing.TB, stdin string, args ...string) (string, error) {
	var out strings.Builder
	err := Run(t.Context(), args, cli.Env{Streams: cli.Streams{In: strings.NewReader(stdin), Out: &out}, Games: parlor.Games()})
	return out.String(), err
}

// answers returns the replies to some lines.
func answers(t testing.TB, lines ...string) []string {
	t.Helper()
	out, err := try(t, strings.Join(lines, "\n"))
	gametest.NoError(t, err)
	return slices.Collect(strings.Lines(out))
}

func ask(t *testing.T, q request) (r reply) {
	t.Helper()
	gametest.NoError(t, json.Unmarshal([]byte(answers(t, marshal(q))[0]), &r))
	return r
}

func startOf(v game.Variant) *game.Record {
	return board.NewRecord(gametest.Must(v.Start(nil)))
}

func named(name string) *game.Record { return startOf(gametest.Must(parlor.Games().Find(name))) }

func TestReplies(t *testing.T) {
	position := func(name string) string { return fmt.Sprintf(`"position":%q`, named(name).State()) }
	quoridor, quinto, turtle := position("quoridor"), position("quinto"), position("turtle")
	const over = `"position":"linksix/1 size=3x3 points=1 marks=a1,b1,c1,a2,b3/b2,c2,a3,c3"`
	const ending = `"position":"linksix/1 size=3x3 points=1 marks=a1,b1,b3/b2,a3,a2"`
	cases := [][2]string{
		{"\ufeff" + `{"op":"games","id":"a"}` + "\r", `{"id":"a","games":[{"name":"quoridor"`},
		{`{"op":"start","game":"quoridor:four","config":{"Walls":0}}`, `players=4 walls=0`},
		{`{"op":"start","game":"quoridor","record":"1.e8 e2","dialect":"flipped"}`, `pawns=e2/e8`},
		{`{"op":"start","record":"linksix/1 size=3x3 points=1 marks=-/-\nb2"}`, `marks=b2/-","turn":1,"result":"playing","scores":[0,0]}`},
		{`{"op":"moves",` + quinto + `}`, `"draw=9"],"weights":[7,6,6,7,10,6,10,14,12,12]}`},
		{`{"op":"moves",` + over + `}`, `{"moves":[]}`},
		{`{"op":"play",` + quoridor + `,"action":0}`, `pawns=e2/e9`},
		{`{"op":"play",` + quoridor + `,"action":2}`, `{"error":"illegal","reason":"unlisted"`},
		{`{"op":"play",` + quoridor + `,"move":"e9"}`, `{"error":"illegal","reason":"occupied","cells":["e9"]`},
		{`{"op":"play",` + over + `,"move":"a1"}`, `{"error":"over"`},
		{`{"op":"play",` + over + `,"action":1}`, `{"error":"over"`},
		{`{"op":"result",` + over + `}`, `"turn":-2,"result":"win=0","scores":[1,0],"payoffs":[1,-1]}`},
		{`{"op":"diagram",` + over + `}`, `seat 0 wins`},
		{`{"op":"perft",` + quoridor + `,"depth":2}`, `{"count":16677}`},
		{`{"op":"perft",` + over + `,"depth":100}`, `{"count":0}`},
		{`{"op":"perft",` + position("linksix:large") + `,"depth":99}`, `{"error":"limit"`},
		{`{"op":"bot",` + quoridor + `,"player":"greedy","seed":0}`, `{"move":"`},
		{`{"op":"bot",` + turtle + `,"player":"greedy"}`, `{"error":"no-choice"`},
		{`{"op":"observe",` + quoridor + `,"seat":1}`, `{"moves":[],"actions":141,"legal":[],"shape":[9,9,9],"observation":[0,`},
		{`{"op":"observe",` + quoridor + `,"seat":-2}`, `{"moves":[],"actions":141,"legal":[],"shape":[9,9,9],"observation":[0,`},
		{`{"op":"explain",` + quoridor + `,"move":"d8h"}`, `{"kind":"detour","seat":1,"number":1,"phrase":"{seat}'s path grows by 1"}],"summary":"seat 0's path`},
		{`{"op":"explain",` + quinto + `,"move":"draw=3"}`, `{"move":"draw=3","events":[]}`},
		{`{"op":"explain",` + quoridor + `,"move":"e9"}`, `{"error":"illegal","reason":"occupied"`},
		{`{"op":"svg",` + quoridor + `,"marked":["e3h"]}`, `e3h`},
		{`{"op":"svg",` + quoridor + `,"marked":["e3x"]}`, `{"error":"syntax"`},
		{`{"op":"solve",` + ending + `}`, `{"result":"draw","moves":["c1"],"measure":0,"unit":"points"`},
		{`{"op":"solve",` + quoridor + `,"nodes":10}`, `{"error":"limit"`},
		{`{"op":"solve",` + quinto + `}`, `{"error":"unsupported"`},
		{`{"op":"analyze",` + ending + `,"lines":2,"player":"minimax"}`, `{"lines":[{"move":"c1","value":0,"exact":true,"then":["c2","c3"]},{"move":"c2","value":-1`},
		{`{"op":"analyze",` + quoridor + `,"player":"engine","depth":2}`, `"depth":2,"nodes":`},
		{`{"op":"analyze",` + quoridor + `,"lines":-1}`, `{"error":"invalid"`},
		{`{"op":"analyze",` + turtle + `}`, `{"error":"no-choice"`},

		{`hello`, `a request is a JSON object`},
		{`{"op":"ga`, `unexpected EOF`},
		{`{"op":"games"} {}`, `more on the line`},
		{`{"id":7,"op":"play","mvoe":"e2"}`, `{"id":7,"error":"syntax","message":"syntax error: json: unknown field \"mvoe\""}`},
		{`{"op":"view",` + quinto + `,"seat":"0"}`, `the field seat cannot be`},
		{`{"op":"dance"}`, `must be one of analyze, bot`},
		{`{"op":"moves"}`, `needs a position`},
		{`{"op":"moves",` + quinto + `,"seat":0}`, `moves takes no seat`},
		{`{"op":"play",` + quoridor + `}`, `either a move or an action`},
		{`{"op":"play",` + quoridor + `,"move":"e2","seed":1}`, `without settle`},
		{`{"op":"view",` + quinto + `}`, `invalid seat`},
		{`{"op":"observe",` + quoridor + `,"seat":2}`, `invalid seat`},
		{`{"op":"perft",` + quoridor + `}`, `invalid depth`},
		{`{"op":"start","game":"quoridor","config":{"width":99}}`, `{"error":"invalid"`},
		{`{"op":"start","game":"quoridor","config":[]}`, `settings are a JSON object`},
		{strings.Repeat(" ", text.MaxBytes+2*bufferSize) + "x", `too long`},
		{`{"op":"perft",` + turtle + `,"depth":0}`, `{"count":1}`},
	}
	var lines []string
	for _, c := range cases {
		lines = append(lines, c[0], " ")
	}
	replies := answers(t, lines...)
	gametest.Equal(t, "the number of replies", len(replies), len(cases))
	for i, c := range cases {
		if !strings.Contains(replies[i], c[1]) {
			t.Errorf("%.200s\ngets %.400s\nwant %s in it", c[0], replies[i], c[1])
		}
	}
}

func TestEachReplyComesBeforeTheNextRequest(t *testing.T) {
	in, client := io.Pipe()
	replies, out := io.Pipe()
	go func() { out.CloseWithError(newServer(parlor.Games()).serve(t.Context(), in, out)) }()
	lines := bufio.NewScanner(replies)
	for _, chunk := range []string{"{\"op\":\"games\"}\n", "{\"op\":\"games\"}\n\n{\"op\":", "\"games\"}\n"} {
		gametest.Must(io.WriteString(client, chunk))
		gametest.Equal(t, "whether there is a reply", lines.Scan() && strings.HasPrefix(lines.Text(), `{"games"`), true)
	}
	gametest.NoError(t, client.Close())
}

// An agent that knows only actions plays each game, and the moves that it is told replay.
func TestAnAgentsLoop(t *testing.T) {
	for _, g := range parlor.Games() {
		rng, told := seeded(1), []string{}
		r := ask(t, request{Op: "start", Game: g.Name(), Settle: true, Seed: new(rng.Uint64())})
		for step := 0; step < 30 && r.Result == "playing"; step++ {
			seen := ask(t, request{Op: "observe", Position: r.Position})
			i := rng.IntN(len(seen.Legal))
			told = append(append(told, r.Chance...), seen.Moves[i])
			r = ask(t, request{Op: "play", Position: r.Position, Action: &seen.Legal[i], Settle: true, Seed: new(rng.Uint64())})
		}
		record := gametest.Must(g.ParseRecord(strings.Join(append(told, r.Chance...), "\n"), ""))
		gametest.Equal(t, g.Name(), record.State().String(), r.Position)
	}
}

// Worlds that a seat cannot tell apart get the same replies, to the byte.
func TestAViewLeaksNothing(t *testing.T) {
	deck := board.NewRecord(gametest.Must(gametest.Must(parlor.Games().Find("gridthuselah")).Start(game.Settings{"deal": "1"})))
	for _, start := range []*game.Record{named("quinto"), named("quinto:four"), deck} {
		rng, compared := seeded(1), 0
		for s := range positions(playOn(start, 40, uniform(rng))) {
			seat := board.Seat(rng.IntN(s.Players()))
			seenBy := func(world game.State) []string {
				view := ask(t, request{Op: "view", Position: world.String(), Seat: &seat})
				lines := []string{marshal(request{Op: "observe", Position: world.String(), Seat: &seat})}
				if s.Turn() == seat {
					lines = append(lines, marshal(request{Op: "bot", Position: world.String(), Player: "mcts:nodes=5", Seed: new(uint64(1))}))
				}
				for _, op := range []string{"moves", "result", "diagram"} {
					lines = append(lines, marshal(request{Op: op, Position: view.Position}))
				}
				return append(answers(t, lines...), marshal(view))
			}
			if other := s.View(seat).Redeal(rng); other != s {
				gametest.Equal(t, "the replies", seenBy(other), seenBy(s))
				compared++
			}
		}
		gametest.Equal(t, "whether anything was hidden", compared > 10, true)
	}
}

func FuzzServe(f *testing.F) {
	f.Add(`{"op":"start","game":"gridthuselah","config":{"deal":1},"record":"deal","settle":true,"seed":1}`)
	for _, g := range parlor.Games() {
		record := playOn(named(g.Name()), 12, uniform(seeded(1)))
		for _, rest := range []string{`"op":"play","action":1`, `"op":"observe","seat":1`, `"op":"view","seat":-2`, `"op":"play","move":"pass"`} {
			f.Add(fmt.Sprintf(`{%s,"position":%q}`, rest, record.State()))
		}
	}
	f.Fuzz(func(t *testing.T, line string) {
		var q request
		if newServer(parlor.Games()).decode([]byte(line), &q) == nil && (q.Op == "bot" || q.Op == "perft") || strings.Contains(line, "\n") {
			t.Skip("it may take as long as it is asked to")
		}
		replies := answers(t, line, `{"op":"start","game":"linksix","id":1}`)
		var r reply
		gametest.NoError(t, json.Unmarshal([]byte(replies[0]), &r))
		if r.Position != "" {
			gametest.Equal(t, "the position, read back", gametest.Must(parlor.Parse(r.Position)).String(), r.Position)
		}
		if len(replies) > 2 || !strings.HasPrefix(replies[len(replies)-1], `{"id":1,"position"`) {
			t.Fatalf("the replies are %q", replies)
		}
	})
}

// BenchmarkPlay feeds a new referee whole games as bytes. In order, each request
// has the position of the last reply, as in play; backwards, each must be parsed.
func BenchmarkPlay(b *testing.B) {
	for _, g := range parlor.Games() {
		var lines [][]byte
		for rng := seeded(1); len(lines) < 2000; {
			for s, m := range playOn(named(g.Name()), 200, uniform(rng)).All() {
				lines = append(lines, []byte(marshal(request{Op: "play", Position: s.String(), Move: m.String()})+"\n"))
			}
		}
		for _, order := range []string{"in-order", "backwards"} {
			input := bytes.Join(lines, nil)
			b.Run(g.Name()+"/"+order, func(b *testing.B) {
				for b.Loop() {
					gametest.NoError(b, newServer(parlor.Games()).serve(b.Context(), bytes.NewReader(input), io.Discard))
				}
				b.ReportMetric(float64(b.N*len(lines))/b.Elapsed().Seconds(), "requests/s")
			})
			slices.Reverse(lines)
		}
	}
}

func TestTheManualsExchanges(t *testing.T) {
	exchanges := regexp.MustCompile(`(?m)^ *> (.*)\n *< (.*\n)`).FindAllStringSubmatch(gametest.Must(text.Clean(gametest.Must(files.Read("../../../docs/protocol.md")))), -1)
	gametest.Equal(t, "whether the manual has any", len(exchanges) > 0, true)
	for _, exchange := range exchanges {
		gametest.Equal(t, exchange[1], answers(t, exchange[1]), exchange[2:])
	}
}
