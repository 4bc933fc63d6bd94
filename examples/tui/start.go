package main

import (
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/search"
)

// startNamed starts the game that the command line names.
func (a *app) startNamed(command *cli.Command, words []string) error {
	start, names, err := command.Start(words)
	if err != nil {
		return err
	}
	host, err := a.hostOf(start)
	if err != nil {
		return err
	}
	if a.forever && len(names) == 0 {
		names = []string{"hard"}
	}
	if err := seatPlayers(host, names); err != nil {
		return err
	}
	if a.forever && slices.ContainsFunc(host.Players(), func(p ui.Player) bool { return p.Bot == "" }) {
		return cli.Usage("-forever is for bots, and seats no human")
	}
	a.sitDown(host)
	if start.Source != "-" && command.Dialect == "" { // a save is not in a dialect
		a.continueFrom(start.Source)
	}
	return nil
}

func (a *app) hostOf(start *cli.Start) (*ui.Host, error) {
	if start.Text == "" && start.Source == "" {
		return ui.NewHost(a.games, ui.Setup{Variant: start.String(), Settings: start.More, Clock: a.clock}, a.rng)
	}
	if a.clock != "" {
		return nil, cli.Usage("-clock is for a new game")
	}
	return ui.Open(start.Session, a.rng)
}

// seatPlayers fills the seats in order, and those left over with the last name.
func seatPlayers(host *ui.Host, names []string) error {
	seats := host.Seats()
	if len(names) > len(seats) {
		return cli.Usage("there are %d players, and this game seats %d", len(names), len(seats))
	}
	for seat := 0; seat < len(seats) && len(names) > 0; seat++ {
		p, err := ui.ParsePlayer(names[min(seat, len(names)-1)])
		if err != nil {
			return cli.Usage("%w", err)
		}
		if err := host.SetSeat(board.Seat(seat), session.Seat{Name: seats[seat].Name, Player: p.Bot}); err != nil {
			return err
		}
	}
	return nil
}

// tour starts the next game for -forever, when none is named.
func (a *app) tour() error {
	host, err := ui.Exhibition(a.games, a.toured, search.Hard, a.rng)
	if err != nil {
		return err
	}
	a.toured++
	a.sitDown(host)
	return nil
}
