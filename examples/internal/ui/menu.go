package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/text"
)

// Menu chooses a [Setup].
type Menu struct {
	games         game.Set
	game, variant int
	deal          string
	seats         []int // indexes of sitters, for the most seats that any variant has
	row           int
	notice        Notice
}

// MenuScene is all that a drawing of a Menu needs.
type MenuScene struct {
	Game   string    `json:"game"` // the chosen game's name
	Rules  string    `json:"rules"`
	Credit string    `json:"credit"`
	Rows   []MenuRow `json:"rows"` // the game, the variant, any deal, and then the seats
	Row    int       `json:"row"`  // the one with the focus
	Notice Notice    `json:"notice"`
	Keys   []Key     `json:"keys"`
}

// MenuRow is a choice among Options, or the deal's number, which has none.
type MenuRow struct {
	Label   string   `json:"label"`
	Options []string `json:"options,omitempty"`
	Chosen  int      `json:"chosen"`
	Text    string   `json:"text,omitempty"` // the deal as typed; empty for a random one
	Seat    int      `json:"seat"`           // whose row it is, or -1

	choice *int
}

var sitters = []string{human, "easy", "medium", "hard", "expert"}

const maxDeal = 24 // characters, which is more than any deal's number has

// NewMenu returns a menu at the first of some games, with a person against medium bots.
func NewMenu(games game.Set) *Menu {
	m := &Menu{games: games}
	for _, v := range games.Variants() {
		for seat := len(m.seats); seat < seatsOf(v); seat++ {
			m.seats = append(m.seats, max(slices.Index(sitters, defaultPlayer(seat).Bot), 0))
		}
	}
	return m
}

func (m *Menu) chosen() game.Variant { return m.games[m.game].Variants()[m.variant] }

func (m *Menu) deals() *deals { return screenOf(m.chosen().Game).deals }

func seatsOf(v game.Variant) int {
	start, _ := v.Start(nil) // a variant's own settings are valid
	return start.Players()
}

// Setup returns what is chosen.
func (m *Menu) Setup() Setup {
	setup := Setup{Variant: m.chosen().String()}
	if m.deals() != nil {
		setup.Deal = m.deal
	}
	for _, sitter := range m.seats[:seatsOf(m.chosen())] {
		p, _ := ParsePlayer(sitters[sitter])
		setup.Seats = append(setup.Seats, p)
	}
	return setup
}

func (m *Menu) rows() []MenuRow {
	rules := m.chosen().Game
	rows := []MenuRow{{Label: "Game", Seat: none, choice: &m.game}, {Label: "Variant", Seat: none, choice: &m.variant}}
	for _, g := range m.games {
		rows[0].Options = append(rows[0].Options, g.Title())
	}
	for _, v := range rules.Variants() {
		rows[1].Options = append(rows[1].Options, cmp.Or(v.Title, capital(v.Name)))
	}
	if m.deals() != nil {
		rows = append(rows, MenuRow{Label: "Deal", Seat: none, Text: m.deal})
	}
	for seat := range seatsOf(m.chosen()) {
		rows = append(rows, MenuRow{Label: seatName(seat), Seat: seat, Options: slices.Clone(sitters), choice: &m.seats[seat]})
	}
	for i, row := range rows {
		if row.choice != nil {
			rows[i].Chosen = *row.choice
		}
	}
	return rows
}

// Key takes a key, by its name. The Request is to start, load or leave, if anything.
func (m *Menu) Key(key string) Request {
	m.notice = Notice{}
	rows := m.rows()
	switch row, step := rows[m.row], arrows[key]; {
	case key == "enter":
		return m.start()
	case key == "l":
		return Request{Do: DoLoad}
	case key == "esc":
		return Request{Do: DoLeave}
	case key == "tab":
		m.row = (m.row + 1) % len(rows)
	case step.Row != 0:
		m.row = (m.row - step.Row + len(rows)) % len(rows)
	case step.Col != 0 && row.choice != nil:
		m.choose(row, (row.Chosen+step.Col+len(row.Options))%len(row.Options))
	case key == "backspace":
		m.deal = m.deal[:max(len(m.deal)-1, 0)]
	case m.deals() != nil && len(key) == 1 && strings.Contains("0123456789ms", key):
		m.SetDeal(m.deal + key)
	}
	return Request{}
}

// SetDeal replaces the deal's number, as a text field or a paste does.
func (m *Menu) SetDeal(deal string) {
	if word, err := text.Word(deal); err == nil && len(word) <= maxDeal {
		m.deal = word
	}
	m.row = max(slices.IndexFunc(m.rows(), func(row MenuRow) bool { return row.choice == nil }), 0)
}

func (m *Menu) start() Request {
	if deal := m.Setup().Deal; deal != "" {
		if err := m.deals().check(deal); err != nil {
			m.Say(Bad, sentence(err.Error()))
			return Request{}
		}
	}
	return Request{Do: DoStart}
}

func (m *Menu) choose(row MenuRow, option int) {
	if row.choice == &m.game && option != m.game {
		m.variant = 0
	}
	*row.choice = option
}

// Click takes a click on a target. Option 0 of the deal's row gives that the focus.
func (m *Menu) Click(name string) Request {
	t := target(name)
	if key, ok := t.of("key"); ok {
		return m.Key(key)
	}
	for i, row := range m.rows() {
		if option, ok := t.index(fmt.Sprint("option:", i), max(len(row.Options), 1)); ok {
			m.row, m.notice = i, Notice{}
			if row.choice != nil {
				m.choose(row, option)
			}
		}
	}
	return Request{}
}

// Say shows a message until the next key or click.
func (m *Menu) Say(tone Tone, message string) { m.notice = Notice{Tone: tone, Text: message} }

// Scene returns what to draw.
func (m *Menu) Scene() MenuScene {
	rules := m.chosen().Game
	return MenuScene{
		Game: rules.Name(), Rules: rules.HowToPlay(), Credit: credit(rules),
		Rows: m.rows(), Row: m.row, Notice: m.notice,
		Keys: []Key{legend(arrowKeys, "choose"), key("enter", "play"), key("l", "load")},
	}
}
