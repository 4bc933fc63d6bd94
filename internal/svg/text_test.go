package svg_test

import (
	"encoding/xml"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/internal/svg"
)

type document struct {
	XMLName xml.Name `xml:"http://www.w3.org/2000/svg svg"`
	Width   int      `xml:"width,attr"`
	Height  int      `xml:"height,attr"`
	Title   string   `xml:"title"`
	Desc    string   `xml:"desc"`
	Texts   []string `xml:"text"`
	Groups  []struct {
		Shapes string `xml:",innerxml"`
	} `xml:"g"` // the board is the first
}

// parse ends the test unless the picture is well-formed SVG with a size.
func parse(t gametest.T, picture string) document {
	t.Helper()
	var doc document
	gametest.NoError(t, xml.Unmarshal([]byte(picture), &doc))
	gametest.Equal(t, "whether the picture has a size", doc.Width > 0 && doc.Height > 0, true)
	return doc
}

func TestTextKeepsItsLayoutAndEscapesMarkup(t *testing.T) {
	const title = `</title><b a="1">&`
	doc := parse(t, svg.Text(title, " a  <b>\r\n\nx\ty\x00\n"+strings.Repeat("é", 121)+"\n"))
	gametest.Equal(t, "the title", doc.Title, title)
	want := []string{title, " a  <b>", "", "x       y\ufffd", strings.Repeat("é", 120), "é"}
	gametest.Equal(t, "the lines", doc.Texts, want)
}

func TestAnyTextIsWellFormed(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		title, text := rapid.String().Draw(t, "title"), rapid.SliceOf(rapid.Byte()).Draw(t, "text")
		parse(t, svg.Text(title, string(text)))
	})
}
