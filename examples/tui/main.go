// Tui plays Parlor's games in a terminal.
//
//	go run ./examples/tui
//
// It only draws: the keys and the sessions are in examples/internal/ui.
// The manual is docs/tui.md.
package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"os/signal"
	"syscall"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/term"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
)

const usage = `Usage: tui [GAME [key=value ...] [PLAYER ...]]

Plays a game on the whole screen. With no GAME it opens a menu. Press ? in a game
for the rules and the keys.

The players sit in order, and the last one fills the seats that are left. Each
is human, easy, medium, hard or expert. The default is human medium.

  tui quoridor human hard      you against a bot
  tui quinto:four human        four people at one keyboard
  tui accordion:open deal=617  a numbered deal
  tui -load saved.txt          go on with a game
  tui -forever                 watch the bots play every game in turn
`

func main() { cli.Main("tui", run) }

func run(ctx context.Context, args []string, std cli.Streams) error {
	a, err := configure(parlor.Games(), args, std)
	if err != nil {
		return err
	}
	if out, ok := std.Out.(*os.File); !ok || !term.IsTerminal(out.Fd()) {
		return errors.New("this needs a terminal; examples/play works in a pipe")
	}
	// Bubble Tea restores the terminal when the context ends. By itself it
	// catches only the first two of these.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	options := []tea.ProgramOption{tea.WithContext(ctx), tea.WithoutSignalHandler(), tea.WithOutput(std.Out)}
	if os.Getenv("NO_COLOR") != "" { // any value counts, where Bubble Tea wants a true one
		options = append(options, tea.WithColorProfile(colorprofile.ASCII))
	}
	if _, err = tea.NewProgram(a, options...).Run(); ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// configure reads the command line.
func configure(games game.Set, args []string, std cli.Streams) (*app, error) {
	a, command := newApp(games), cli.NewCommand("tui", usage, cli.Env{Streams: std, Games: games})
	command.BoolVar(&a.mini, "mini", false, "keep within 80×24, however large the window")
	command.BoolVar(&a.forever, "forever", false, "start at once, and have the bots play each other endlessly")
	command.DurationVar(&a.pace, "pace", 700*time.Millisecond, "the least `time` that a bot's move takes")
	command.StringVar(&a.clock, "clock", "", "each seat's `time` and increment, as in 5m+3s (default none)")
	command.StringVar(&a.library.folder, "games", defaultFolder(), "the `folder` that keeps every game; \"\" keeps none")
	seed := command.Uint64("seed", 0, "repeat the dice, the draws and the bots' moves (default random)")
	words, err := command.Parse(args)
	if err != nil {
		return nil, err
	}
	if a.pace < 0 || a.pace > time.Minute {
		return nil, cli.Usage("-pace is %v, and must be from 0 to a minute", a.pace)
	}
	if command.Given("seed") {
		a.rng = rand.New(rand.NewPCG(*seed, 0))
	}
	if len(words) > 0 || command.Given("load") || command.Given("position") {
		return a, a.startNamed(command, words)
	}
	if err := command.Only("the menu: name a game", "mini", "forever", "pace", "seed", "games"); err != nil {
		return nil, err
	}
	if a.forever {
		return a, a.tour()
	}
	return a, nil
}
