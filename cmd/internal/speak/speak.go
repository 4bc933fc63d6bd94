// Package speak is the command that makes one of our players an outside program.
package speak

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search"
)

// speaker is one of our players on the far side of the line protocol.
type speaker struct {
	game   *game.Game
	name   string
	rng    *rand.Rand
	record *game.Record // nil after a position that was refused
	player game.Player
	limits search.Limits // that the player was made with
}

const usage = `Usage: {name} PLAYER

Answers another program's questions with a player's moves, on standard input and output.
`

// Run is the command.
func Run(ctx context.Context, args []string, env cli.Env) error {
	command := cli.NewCommand("speak", usage, env)
	seed := command.Uint64("seed", 0, "the seed of the player's choices")
	words, err := command.Parse(args)
	if err != nil {
		return err
	}
	if err := command.Only("speak", "seed"); err != nil {
		return err
	}
	return Serve(ctx, words, *seed, env)
}

// Serve answers the line protocol until quit or the end of the input.
func Serve(ctx context.Context, names []string, seed uint64, std cli.Env) (err error) {
	if len(names) != 1 {
		return cli.Usage("speak takes one player, such as engine or hard")
	}
	i := slices.IndexFunc(std.Games, func(g *game.Game) bool { return g.Protocol() != "" })
	if i < 0 {
		return cli.Usage("no game here has a line protocol")
	}
	s := &speaker{game: std.Games[i], name: names[0], rng: rand.New(rand.NewPCG(seed, 0))}
	if s.player, err = s.game.Player(s.name); err != nil {
		return cli.Usage("%w", err)
	}
	if _, err := s.setPosition(""); err != nil {
		return err
	}
	lines := bufio.NewScanner(std.In)
	lines.Buffer(nil, text.MaxBytes)
	for lines.Scan() {
		command, rest, _ := strings.Cut(strings.TrimSpace(lines.Text()), " ")
		var answer string
		switch command {
		case "":
			continue
		case "quit":
			return nil
		case "position":
			answer, err = s.setPosition(rest)
		case "go":
			answer, err = s.think(ctx, strings.Fields(rest))
		default:
			err = fmt.Errorf("%s is not position, go or quit", text.Quote(command))
		}
		if err != nil {
			answer = "error " + strings.ReplaceAll(err.Error(), "\n", "; ")
		}
		if _, err := fmt.Fprintln(std.Out, answer); err != nil {
			return err
		}
	}
	return lines.Err()
}

func (s *speaker) setPosition(moves string) (answer string, err error) {
	if s.record, err = s.game.ParseRecord(moves, ""); err != nil {
		return "", err
	}
	return fmt.Sprint("ready ", s.record.Len()), nil
}

func (s *speaker) think(ctx context.Context, words []string) (answer string, err error) {
	if s.record == nil {
		return "", errors.New("the last position was refused")
	}
	var limits search.Limits
	if len(words) == 1 {
		words = []string{"time", words[0] + "s"}
	}
	if len(words) > 0 {
		if limits, err = game.ParseLimits(strings.Join(words, "=")); err != nil {
			return "", errors.New("go takes seconds, as in go 0.1, or nodes, as in go nodes 1000")
		}
	}
	if limits != s.limits {
		// Only an engine whose name sets no limits takes them.
		if limited, err := s.game.Player(s.name + ":" + strings.Join(words, "=")); err == nil {
			s.player = limited
		} else if s.player, err = s.game.Player(s.name); err != nil {
			return "", err
		}
		s.limits = limits
	}
	m, err := s.player.Choose(ctx, s.record.State(), s.rng)
	if err != nil {
		return "", err
	}
	return "bestmove " + m.String(), nil
}
