// Package analyze is the command that shows the best lines in a position, or reviews a game.
package analyze

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/search"
)

const usage = `Usage: {name} GAME [key=value ...] [FILE | POSITION] [MOVE ...]

Shows the best lines in the position after the moves, as they deepen. A game from
a file, or one that is over, is reviewed move by move instead; -review and -move
choose otherwise. Each move is judged by what its mover could see.

A value is for the mover, from -1 (lost) to +1 (won). A move that loses 0.1 of
it is marked ?!, 0.2 is marked ? and 0.4 is marked ??.
`

const maxLines = 1000

// analyst is a player, and how it is to think.
type analyst struct {
	player  game.Player
	limits  search.Limits
	lines   int
	threads int
	rng     *rand.Rand
}

// Run is the command.
func Run(ctx context.Context, args []string, env cli.Env) error {
	command := cli.NewCommand("analyze", usage, env)
	var a analyst
	command.IntVar(&a.lines, "lines", 3, "how many of the best moves to show")
	command.IntVar(&a.threads, "threads", 1, "how many cores to think with")
	command.IntVar(&a.limits.Depth, "depth", 0, "the most moves to look ahead")
	command.IntVar(&a.limits.Nodes, "nodes", 0, "the most positions to visit in one search")
	command.DurationVar(&a.limits.Time, "time", 0, "the longest `time` for one search, such as 2s")
	name := command.String("player", "", "the `player` that thinks (default expert, or given a limit, the game's own engine)")
	seed := command.Uint64("seed", 0, "the seed of guesses at what is hidden, and of any dice or draws that come first")
	move := command.Int("move", 0, "analyse the position after this many moves, dice and draws included")
	path := command.String("save", "", "write the game to a `file` with its review, as marks, comments and variations")
	review := command.Bool("review", false, "judge every move of the game")
	words, err := command.Parse(args)
	if err != nil {
		return err
	}
	if a.limits.Validate() != nil || a.lines < 1 || a.lines > maxLines || a.threads < 1 {
		return cli.Usage("-depth, -nodes and -time must be 0 or more, -lines 1..%d, and -threads 1 or more", maxLines)
	}
	start, moves, err := command.Question(words)
	if err != nil {
		return err
	}
	record, err := start.RecordWith(moves)
	if err != nil {
		return err
	}
	if *path != "" && (command.Given("move") || command.Given("review") && !*review) {
		return cli.Usage("-save is for the review of a whole game")
	}
	if command.Given("move") {
		if err := cli.Cut(record, *move); err != nil {
			return err
		}
	} else if !command.Given("review") {
		*review = *path != "" || record.Len() > 0 && (record.State().Over() || start.Source != "" && len(moves) == 0)
	}
	if *name == "" {
		*name = a.usualPlayer(ctx, record.At(0))
	}
	if a.player, err = start.Game.Player(*name); err != nil {
		return cli.Usage("-player: %w", err)
	}
	a.rng = rand.New(rand.NewPCG(*seed, 0))
	ctx, stop := cli.Interruptible(ctx)
	defer stop()
	if !*review {
		return a.showLines(ctx, env.Out, record)
	}
	if command.Given("lines") || command.Given("threads") {
		return cli.Usage("-lines and -threads do not apply to a review; add -move N or -review=false for one position")
	}
	if *path == "" {
		return a.showReview(ctx, env.Out, record, func(verdict) error { return nil })
	}
	start.Text += "\n" + strings.Join(moves, " ")
	return a.saveReview(ctx, env.Out, start, *path)
}

// usualPlayer prefers a game's own engine where there is a limit, since a limit
// can only cut a bot's work short.
func (a *analyst) usualPlayer(ctx context.Context, s game.State) string {
	const engine = "engine"
	if a.limits != (search.Limits{}) && slices.Contains(s.Game().PlayerNames(), engine) {
		player, _ := s.Game().Player(engine) // the game lists it
		trial := search.Request[game.State, game.Move]{State: s, Limits: search.Limits{Nodes: 1}}
		if _, err := search.Best(ctx, player, trial); err == nil {
			return engine
		}
	}
	return search.Expert.String()
}
