package report

import (
	"fmt"
	"html/template"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/go-parlor/parlor/examples/balance/internal/stats"
	"github.com/go-parlor/parlor/search/arena"
)

// Chart is bars if it has one line that is not joined, and otherwise points.
type Chart struct {
	Title, Across string
	Lines         []Line
	Names         []string // of the places 0, 1, 2... across, if they are not numbers
	Joined        bool
	IsShare       bool
	Dense         bool     // too many bars to label
	BarWidth      float64  // 0 means 1
	Level         float64  // a fair share, or 0
	Mark          *float64 // where the game now stands
	MarkName      string
}

// Line is points with their intervals.
type Line struct {
	Name string
	plotter.XYs
	plotter.YErrors
}

// Add puts a point on the line, unless it is unknown.
func (l *Line) Add(x float64, y arena.Estimate) {
	if !stats.Bounded(y) {
		y = stats.Exactly(y.Value)
	}
	if stats.Known(y) {
		l.XYs = append(l.XYs, plotter.XY{X: x, Y: y.Value})
		l.YErrors = append(l.YErrors, struct{ Low, High float64 }{y.Value - y.Low, y.High - y.Value})
	}
}

// AddBar adds a bar to the first line.
func (c *Chart) AddBar(name string, y arena.Estimate) {
	c.Lines[0].Add(float64(len(c.Names)), y)
	c.Names = append(c.Names, name)
}

// Palette is the colours of the lines.
var Palette = []color.NRGBA{{47, 125, 98, 255}, {217, 119, 43, 255}, {59, 111, 176, 255}, {142, 90, 160, 255}}

var (
	// Each line has a shape as well as a colour; the page's legend shows both.
	glyphs  = []draw.GlyphDrawer{draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}, draw.RingGlyph{}}
	symbols = []string{"●", "■", "▲", "○"}

	ink   = color.NRGBA{60, 70, 66, 255}
	faint = color.NRGBA{214, 214, 205, 255}
	sans  = font.Font{Typeface: "Liberation", Variant: "Sans", Size: 10}
)

// Figure is a chart as the page shows it.
type Figure struct {
	Title  string
	SVG    template.HTML
	Legend []Key
}

// Key is an entry in a legend.
type Key struct {
	Symbol, Name string
	Style        template.CSS
}

// Figures draws the charts that have anything in them, for the template.
func (f Finding) Figures() (figures []Figure, err error) {
	for _, c := range f.Charts {
		if !slices.ContainsFunc(c.Lines, func(l Line) bool { return len(l.XYs) > 0 }) {
			continue
		}
		svg, err := c.draw()
		if err != nil {
			return nil, fmt.Errorf("drawing %q: %w", c.Title, err)
		}
		figures = append(figures, Figure{Title: c.Title, SVG: svg, Legend: c.legend()})
	}
	return figures, nil
}

func (c Chart) legend() (keys []Key) {
	for i, l := range c.Lines {
		if len(c.Lines) > 1 && len(l.XYs) > 0 {
			colour := Palette[i%len(Palette)]
			style := template.CSS(fmt.Sprintf("color:rgb(%d,%d,%d)", colour.R, colour.G, colour.B))
			keys = append(keys, Key{Symbol: symbols[i%len(symbols)], Name: l.Name, Style: style})
		}
	}
	if c.Level > 0 {
		keys = append(keys, Key{Symbol: "╌╌", Name: "Fair share"})
	}
	if c.marked() {
		keys = append(keys, Key{Symbol: "┊", Name: c.MarkName})
	}
	return keys
}

// marked reports whether the game's own value lies among those charted.
func (c Chart) marked() bool {
	low, high, _, _ := plotter.XYRange(c.Lines[0].XYs)
	return c.Mark != nil && *c.Mark >= low && *c.Mark <= high
}

func (c Chart) draw() (template.HTML, error) {
	p := c.frame()
	add := c.addPoints
	if len(c.Lines) == 1 && !c.Joined {
		add = c.addBars
	}
	for i, l := range c.Lines {
		if len(l.XYs) == 0 {
			continue
		}
		if err := add(p, i, l); err != nil {
			return "", err
		}
	}
	c.finish(p)
	canvas := vgsvg.New(380, 220)
	p.Draw(draw.Crop(draw.New(canvas), 2, -8, 2, -4))
	var out strings.Builder
	if _, err := canvas.WriteTo(&out); err != nil {
		return "", err
	}
	return Inline(out.String()), nil
}

// Inline drops the XML preamble, which has no place in a page. Whatever drew
// the picture has escaped the text in it.
func Inline(document string) template.HTML {
	_, svg, found := strings.Cut(document, "<svg")
	if !found {
		return ""
	}
	return template.HTML("<svg" + svg)
}

func (c Chart) frame() *plot.Plot {
	p := plot.New()
	p.BackgroundColor = nil
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Color, axis.Tick.Color, axis.Tick.Length, axis.Padding = color.Transparent, color.Transparent, 2, 2
		axis.Label.TextStyle.Font, axis.Tick.Label.Font = sans, sans
		axis.Label.TextStyle.Color, axis.Tick.Label.Color = ink, ink
	}
	p.X.Label.Text, p.X.Label.Padding = c.Across, 4
	p.X.Tick.Marker, p.Y.Tick.Marker = roundTicks{scale: 1, least: 1, count: 11}, roundTicks{scale: 1, count: 6}
	if c.IsShare {
		p.Y.Tick.Marker = roundTicks{scale: 100, unit: "%", count: 6}
	}
	if c.Names != nil {
		var ticks plot.ConstantTicks
		for i, name := range c.Names {
			ticks = append(ticks, plot.Tick{Value: float64(i), Label: name})
		}
		p.X.Tick.Marker, p.X.Min, p.X.Max = ticks, -0.5, float64(len(ticks))-0.5
	}
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = nil, faint
	p.Add(grid)
	return p
}

func (c Chart) addBars(p *plot.Plot, _ int, l Line) error {
	half := 0.38 * max(1, c.BarWidth)
	if c.Dense {
		half *= 1.2
	}
	_, _, _, tallest := plotter.XYRange(l.XYs)
	labels := plotter.XYLabels{}
	for i, top := range l.XYs {
		left, right := top.X-half, top.X+half
		bar, err := plotter.NewPolygon(plotter.XYs{{X: left}, {X: left, Y: top.Y}, {X: right, Y: top.Y}, {X: right}})
		if err != nil {
			return err
		}
		bar.Color, bar.LineStyle.Color = color.NRGBA{150, 199, 175, 255}, color.Transparent
		p.Add(bar)
		// At the foot of a bar, a label is clear of the line for a fair share.
		at := plotter.XY{X: top.X}
		if top.Y < tallest/6 {
			at.Y = top.Y + l.YErrors[i].High
		}
		labels.XYs, labels.Labels = append(labels.XYs, at), append(labels.Labels, Percent(top.Y))
	}
	if c.Dense {
		return nil
	}
	text, err := plotter.NewLabels(labels)
	if err != nil {
		return err
	}
	for i := range text.TextStyle {
		text.TextStyle[i].Font, text.TextStyle[i].Color, text.TextStyle[i].XAlign = sans, ink, draw.XCenter
	}
	text.Offset.Y = 5
	p.Add(text)
	return addIntervals(p, l, ink)
}

func (c Chart) addPoints(p *plot.Plot, i int, l Line) error {
	path, points, err := plotter.NewLinePoints(l.XYs)
	if err != nil {
		return err
	}
	path.Color, path.Width = Palette[i%len(Palette)], 1.4
	points.Color, points.Shape, points.Radius = Palette[i%len(Palette)], glyphs[i%len(glyphs)], 2.8
	p.Add(path, points)
	return addIntervals(p, l, Palette[i%len(Palette)])
}

func addIntervals(p *plot.Plot, l Line, c color.Color) error {
	bars, err := plotter.NewYErrorBars(l)
	if err == nil {
		bars.Color, bars.Width, bars.CapWidth = c, 0.7, 3
		p.Add(bars)
	}
	return err
}

// finish sets the height, and draws the guides across it.
func (c Chart) finish(p *plot.Plot) {
	if c.Level > 0 {
		p.Y.Min, p.Y.Max = min(p.Y.Min, 0.94*c.Level), max(p.Y.Max, 1.06*c.Level)
	}
	if !c.IsShare || p.Y.Min < p.Y.Max/2 {
		p.Y.Min = 0
	}
	p.Y.Max += (p.Y.Max - p.Y.Min) / 10
	if p.Y.Max == 0 {
		p.Y.Max = 1
	}
	guide := func(from, to plotter.XY, dashes ...vg.Length) {
		style := draw.LineStyle{Color: ink, Width: 0.7, Dashes: dashes}
		p.Add(&plotter.Line{XYs: plotter.XYs{from, to}, LineStyle: style})
	}
	if c.Level > 0 {
		guide(plotter.XY{X: p.X.Min, Y: c.Level}, plotter.XY{X: p.X.Max, Y: c.Level}, 4, 3)
	}
	if c.marked() {
		guide(plotter.XY{X: *c.Mark, Y: p.Y.Min}, plotter.XY{X: *c.Mark, Y: p.Y.Max}, 1, 2)
	}
}

// roundTicks marks an axis at multiples of 1, 2 or 5 times a power of ten.
type roundTicks struct {
	scale, least, count float64
	unit                string
}

func (r roundTicks) Ticks(low, high float64) (ticks []plot.Tick) {
	low, high = low*r.scale, high*r.scale
	rough := max(r.least, (high-low)/r.count, 1e-4)
	power := math.Pow(10, math.Floor(math.Log10(rough)))
	steps := []float64{power, 2 * power, 5 * power, 10 * power}
	step := steps[slices.IndexFunc(steps, func(step float64) bool { return step >= rough })]
	for n := math.Ceil(low / step); n*step <= high; n++ {
		label := strconv.FormatFloat(n*step, 'f', max(0, -int(math.Floor(math.Log10(step)))), 64)
		if n == 0 {
			label = "0"
		}
		ticks = append(ticks, plot.Tick{Value: n * step / r.scale, Label: label + r.unit})
	}
	return ticks
}
