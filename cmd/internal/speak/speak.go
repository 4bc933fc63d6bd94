// Package speak is the command that makes one of our players an outside program.
package speak

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"net"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/remote"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/search"
)

const usage = `Usage: {name} GAME [key=value ...] PLAYER

Makes a player an engine for other programs, in a game for two without secrets
or chance. It speaks UGI on standard input and output, or the game's own line
protocol if the first command is of that. -protocol names one outright.

A player is a bot (easy, medium, hard, expert) or an engine (mcts, minimax; in
some games engine). An engine spends what it is given, up to the limits in its
name, as in mcts:nodes=1000. A bot does its level's work, if there is time.
`

const loopback = "127.0.0.1"

// Run is the command.
func Run(ctx context.Context, args []string, env cli.Env) error {
	command := cli.NewCommand("speak", usage, env)
	seed := command.Uint64("seed", 0, "the seed of the player's choices")
	name := command.String("protocol", "", "the protocol's `name`: ugi"+ownProtocols(env.Games))
	address := command.String("addr", loopback+":8080",
		"where to serve -protocol http, as `host:port`; a port alone is on loopback")
	words, err := command.Parse(args)
	if err != nil {
		return err
	}
	start, names, err := command.Start(words)
	if err != nil {
		return err
	}
	record, err := start.Record()
	if err != nil {
		return err
	}
	protocol := remote.Protocol(strings.ToLower(*name))
	if err := cmp.Or(protocol, remote.UGI).Check(record.State()); err != nil {
		return cli.Usage("%w", err)
	}
	if protocol != remote.HTTP && command.Given("addr") {
		return cli.Usage("-addr applies only to -protocol %s", remote.HTTP)
	}
	server, err := newServer(ctx, record.State(), names, *seed)
	if err != nil {
		return err
	}
	if protocol == remote.HTTP {
		return listen(ctx, server, *address, env)
	}
	return server.Speak(ctx, protocol, env.In, env.Out)
}

func ownProtocols(games game.Set) (help string) {
	for _, g := range games {
		if names := g.Protocols(); len(names) > 0 {
			help += fmt.Sprintf("; for %s also: %s", g.Name(), strings.Join(names, ", "))
		}
	}
	return help
}

// newServer returns a server for the one player among the names.
func newServer(ctx context.Context, start game.State, names []string, seed uint64) (remote.Server, error) {
	if len(names) != 1 {
		return remote.Server{}, cli.Usage("speak takes one player, such as hard or mcts")
	}
	player, err := start.Game().Player(names[0])
	if err != nil {
		return remote.Server{}, cli.Usage("%w", err)
	}
	server := remote.Server{Start: start, Player: player, Name: "Parlor " + start.Game().Name() + " " + names[0], Seed: seed}
	if _, limits, found := strings.Cut(strings.ToLower(names[0]), ":"); found {
		if server.Limits, err = game.ParseLimits(strings.ReplaceAll(limits, " ", "")); err != nil {
			return server, cli.Usage("%w", err)
		}
	}
	// What a player sets up on its first move is then not on a game's clock.
	_, err = search.Best(ctx, player, request{State: start, Limits: search.Limits{Nodes: 1}})
	return server, err
}

// listen serves HTTP until an interrupt.
func listen(ctx context.Context, server remote.Server, address string, env cli.Env) error {
	if port := strings.TrimPrefix(address, ":"); !strings.Contains(port, ":") {
		address = net.JoinHostPort(loopback, port)
	}
	ctx, stop := cli.Interruptible(ctx)
	defer stop()
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	fmt.Fprintf(env.Out, "%s is at http://%s/\n", server.Name, listener.Addr())
	return server.Serve(ctx, listener)
}

// Serve is match speak: Titanium's protocol, for the first game that has it. It
// writes no info lines, and only an engine whose name sets no limits takes those of go.
func Serve(ctx context.Context, names []string, seed uint64, env cli.Env) error {
	i := slices.IndexFunc(env.Games, func(g *game.Game) bool { return slices.Contains(g.Protocols(), string(remote.Titanium)) })
	if i < 0 {
		return cli.Usage("no game here has the protocol %s; the command speak has %s", remote.Titanium, remote.UGI)
	}
	start, err := env.Games[i].Start()
	if err != nil {
		return err
	}
	server, err := newServer(ctx, start, names, seed)
	if err != nil {
		return err
	}
	server.Quiet = true
	takesLimits := start.Game().CheckPlayer(names[0]+":nodes=1") == nil
	if player, ok := server.Player.(game.Player); ok && !takesLimits {
		server.Player = ownLimits{Player: player}
	}
	return server.Speak(ctx, remote.Titanium, env.In, env.Out)
}

type request = search.Request[game.State, game.Move]

// ownLimits is a player that ignores the limits of a request, but not its clock.
type ownLimits struct{ game.Player }

func (p ownLimits) Search(ctx context.Context, r request) iter.Seq2[search.Analysis[game.Move], error] {
	r.Limits = search.Limits{}
	return p.Player.Search(ctx, r)
}
