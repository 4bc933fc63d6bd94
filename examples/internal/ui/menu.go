package ui

import (
	"cmp"
	"fmt"
	"maps"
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
	seats         []int // indexes of sitters
	clock         int   // an index of clocks
	settings      game.Settings
	row           int
	notice        Notice
}

// MenuScene is all that a drawing of a Menu needs.
type MenuScene struct {
	Game   string    `json:"game"` // the chosen game's name
	Rules  string    `json:"rules"`
	Credit string    `json:"credit"`
	Rows   []MenuRow `json:"rows"` // the game, the variant, any deal, the seats and the clock
	// Settings are those of the chosen game that can be typed in a line.
	Settings []SettingField `json:"settings"`
	Row      int            `json:"row"` // the one with the focus
	Notice   Notice         `json:"notice"`
	Keys     []Key          `json:"keys"`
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

// SettingField is a field of a form, for [Menu.SetSetting].
type SettingField struct {
	Name  string `json:"name"`
	Help  string `json:"help"`
	Usual string `json:"usual"` // its value if nothing is typed, where that is known
	Text  string `json:"text"`
}

// clocks are the time controls on offer, as players write them and as a Setup has them.
var clocks = []struct{ label, value string }{
	{label: "none"},
	{label: "1+2", value: "1m+2s"},
	{label: "3+2", value: "3m+2s"},
	{label: "5+5", value: "5m+5s"},
	{label: "15+10", value: "15m+10s"},
}

var sitters = []string{human, "easy", "medium", "hard", "expert"}

const maxDeal = 24 // characters, which is more than any deal's number has

// NewMenu returns a menu at the first of some games, with a person against medium bots.
func NewMenu(games game.Set) *Menu { return &Menu{games: games, settings: game.Settings{}} }

func (m *Menu) chosen() game.Variant { return m.games[m.game].Variants()[m.variant] }

func (m *Menu) deals() *deals { return screenOf(m.chosen().Game).deals }

// sitters returns who is chosen for each seat that the variant and the settings call for.
func (m *Menu) sitters() []int {
	start, err := m.chosen().Start(m.settings)
	if err != nil {
		start, _ = m.chosen().Start(nil) // a variant's own settings are valid
	}
	for seat := len(m.seats); seat < start.Players(); seat++ {
		m.seats = append(m.seats, max(slices.Index(sitters, defaultPlayer(seat).Bot), 0))
	}
	return m.seats[:start.Players()]
}

// Setup returns what is chosen.
func (m *Menu) Setup() Setup {
	setup := Setup{Variant: m.chosen().String(), Clock: clocks[m.clock].value}
	if len(m.settings) > 0 {
		setup.Settings = maps.Clone(m.settings)
	}
	if m.deals() != nil {
		setup.Deal = m.deal
	}
	for _, sitter := range m.sitters() {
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
	for seat := range m.sitters() {
		rows = append(rows, MenuRow{Label: seatName(seat), Seat: seat, Options: slices.Clone(sitters), choice: &m.seats[seat]})
	}
	clock := MenuRow{Label: "Clock", Seat: none, choice: &m.clock}
	for _, c := range clocks {
		clock.Options = append(clock.Options, c.label)
	}
	rows = append(rows, clock)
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
	m.row = min(m.row, len(rows)-1)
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

// SetSetting replaces the text of a setting's field. An empty one is the variant's own value.
func (m *Menu) SetSetting(name, value string) {
	m.notice = Notice{}
	if strings.TrimSpace(value) == "" {
		delete(m.settings, name)
	} else {
		m.settings[name] = value
	}
}

func (m *Menu) settingFields() (fields []SettingField) {
	for _, setting := range m.chosen().Game.Settings() {
		if setting.Kind == game.KindFile || m.deals() != nil && setting.Name == m.deals().setting {
			continue
		}
		usual := cmp.Or(m.chosen().Settings[setting.Name], setting.Default)
		setting.Default = "" // the field shows it
		fields = append(fields, SettingField{Name: setting.Name, Help: setting.Usage(), Usual: usual, Text: m.settings[setting.Name]})
	}
	return fields
}

func (m *Menu) start() Request {
	if _, err := m.chosen().Start(m.settings); err != nil {
		m.Say(Bad, sentence(err.Error()))
		return Request{}
	}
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
		m.variant, m.settings = 0, game.Settings{}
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
		Rows: m.rows(), Settings: m.settingFields(), Row: m.row, Notice: m.notice,
		Keys: []Key{legend(arrowKeys, "choose"), key("enter", "play"), key("l", "load")},
	}
}
