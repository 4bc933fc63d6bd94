package match

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/remote"
	"github.com/go-parlor/parlor/internal/child"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search"
)

// outsider is the name of an outside program, KIND:[OPTIONS:]COMMAND ARGS, in its parts.
type outsider struct {
	kind    string // exec or ugi
	options []string
	command string
}

// cutOutsider reports false for the name of one of our players.
func cutOutsider(name string) (o outsider, ok bool) {
	kind, rest, found := strings.Cut(name, ":")
	o = outsider{kind: strings.ToLower(kind), command: rest}
	if !found || o.kind != "exec" && o.kind != string(remote.UGI) {
		return o, false
	}
	// A command may have a colon too, but its first word is not KEY=VALUE.
	options, command, _ := strings.Cut(rest, ":")
	if key, _, keyed := strings.Cut(options, "="); keyed && isOptionKey(key) {
		o.command = command
		for option := range strings.FieldsFuncSeq(options, func(r rune) bool { return r == ',' }) {
			o.options = append(o.options, strings.TrimSpace(option))
		}
	}
	return o, true
}

func isOptionKey(key string) bool {
	return strings.HasPrefix(key, "option.") || !strings.ContainsAny(key, ` /\"'`)
}

// label returns what a player is called in a table: its name option, if it has one.
func label(name string) string {
	o, _ := cutOutsider(name)
	for _, option := range o.options {
		if given, ok := strings.CutPrefix(option, "name="); ok && given != "" {
			return shorten(given)
		}
	}
	return shorten(name)
}

// player returns the player with a name, for games that go on from the openings.
func (m *match) player(name string, openings []*game.Record) (player, error) {
	rules := openings[0].State().Game()
	o, outside := cutOutsider(name)
	if !outside {
		return rules.Player(name)
	}
	p, err := o.program(rules)
	if err != nil {
		return nil, err
	}
	for _, opening := range openings {
		if err := p.Protocol.Check(opening.At(0)); err != nil {
			return nil, err
		}
	}
	if p.Limits == (search.Limits{}) && m.options.Clock.Left == 0 {
		p.Limits.Time = remote.DefaultTime // so that the arena holds it to that
	}
	if p.Timeout == 0 && m.options.Timeout > time.Minute {
		p.Timeout = m.options.Timeout // or else its own default would come first
	}
	// A mistyped command is the user's error, and not a hundred forfeits.
	return p, p.Validate()
}

func (o outsider) program(rules *game.Game) (p remote.Program, err error) {
	p = remote.Program{Protocol: remote.UGI, Options: map[string]string{}}
	if o.kind == "exec" && slices.Contains(rules.Protocols(), string(remote.Titanium)) {
		p.Protocol = remote.Titanium
	}
	var limits []string
	for _, option := range o.options {
		key, value, keyed := strings.Cut(option, "=")
		own, isOwn := strings.CutPrefix(key, "option.")
		switch {
		case key == "time" || key == "nodes" || key == "depth":
			limits = append(limits, option)
		case key == "timeout":
			p.Timeout, err = time.ParseDuration(value)
			if err != nil || p.Timeout <= 0 {
				return p, fmt.Errorf("%s is not a timeout such as timeout=30s", text.Quote(option))
			}
		case isOwn && keyed && own != "":
			p.Options[own] = value
		case key != "name":
			return p, fmt.Errorf("%s is not time, nodes, depth, timeout, name or option.NAME, with = and a value",
				text.Quote(option))
		}
	}
	if limits != nil {
		if p.Limits, err = game.ParseLimits(strings.Join(limits, ",")); err != nil {
			return p, err
		}
	}
	p.Command, err = child.Split(o.command)
	return p, err
}
