package notation

import (
	"slices"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

// Scanner takes the text of one game apart, before any move is read:
//
//	[White "Ann"]
//	# a note
//	quoridor/1 size=9x9 ...
//	1. e2 {[%clk 0:04:58]} e8?! (1... d9 $2) 2. e3 resigns 1-0
//
// It drops move numbers, row numbers and separators, and yields all else as
// tokens. Where PGN differs from a plain list of moves, the list wins: ; parts
// moves, (1) and 1) are move numbers, and ["e2","e8"] is two moves. So a writer
// numbers the first move of the game and of each variation, and puts a space
// between a move that is all digits and a closing bracket.
//
// The zero Scanner is ready to use, and goroutines may share one.
type Scanner struct {
	// Game, if set, is the game's name. A line that starts with its header is then
	// a Position, even if it reads like a title, as "connect4/1 empty" does.
	Game string

	// Keywords are the words in the game's moves, such as "pass", in lower case.
	// A line that holds one, even mistyped, is no Title. See game.Game.Keywords.
	Keywords []string

	// IsMove is for games that list no Keywords. If set, it reports whether a
	// word is a first move: a line that starts with one is no Title. The position
	// is empty for the usual start.
	IsMove func(position, word string) bool
}

// Scan appends a record's tokens to dst[:0]. Give it the text as it was saved,
// not cleaned, or names and comments lose their typography. Time and memory are
// linear, and with room in dst a tidy save needs almost no allocation.
//
// An error is a board.ErrSyntax: text that is too long or, in a
// *board.ParseError, a comment or variation that is not closed, a stray
// bracket, nesting past [MaxDepth], or a position below a move.
//
// The order of tokens is for the caller to judge, since only the rules can tell
// whether 0-1 or cap is a move of some game: try a Result or a Resign as a move
// first, and refuse a Move after a real one with [ErrAfterEnd].
// A record's JSON has no tokens: ask [Scanner.JSON] first.
func (c Scanner) Scan(dst []Token, record string) ([]Token, error) {
	decoded, clean, err := text.Decode(record)
	if err != nil {
		return nil, err
	}
	s := scan{Scanner: c, tokens: dst[:0], rest: decoded, clean: clean}
	for s.rest != "" && s.err == nil {
		s.scanLine(s.nextLine())
	}
	s.finish()
	if s.err != nil {
		return nil, s.err
	}
	return withoutRowNumbers(s.withTaggedPosition()), nil
}

// scan is a Scanner at work.
type scan struct {
	Scanner
	tokens []Token
	err    error

	whole string // this line
	rest  string // the lines below this one
	line  int
	clean bool // the whole text needs no cleaning

	fragment bool // this is one line of a file, so what lies above it is unknown

	position string
	lastMove string // empty above the first move
	open     []int  // the indices of the variations that are not closed yet
	endless  int    // the last line on which a search for a tag's end failed
	heading
}

func (s *scan) nextLine() string {
	s.whole, s.rest, _ = strings.Cut(s.rest, "\n")
	s.line++
	return s.whole
}

func (s *scan) add(kind Kind, content string) {
	s.tokens = append(s.tokens, Token{Kind: kind, Line: s.line, Text: content})
}

func (s *scan) fail(line int, format string, args ...any) {
	if s.err == nil {
		s.err = AtLine(line, Syntax(format, args...))
	}
}

func (s *scan) plain(piece string) string {
	if s.clean {
		return piece
	}
	return text.Plain(piece)
}

// cutNote returns a line's clean, trimmed text before any #, and the rest from the # on.
func (s *scan) cutNote(line string) (content, note string) {
	i := strings.IndexByte(line, '#')
	if !s.clean {
		i = strings.IndexAny(line, "#＃")
	}
	if i < 0 {
		i = len(line)
	}
	return strings.TrimSpace(s.plain(line[:i])), line[i:]
}

func (s *scan) addNote(note string) {
	for _, sign := range []string{"#", "＃", "%"} {
		if content, ok := strings.CutPrefix(note, sign); ok {
			s.add(Note, strings.TrimSpace(content))
			return
		}
	}
}

func (s *scan) scanLine(line string) {
	content, note := s.cutNote(line)
	switch {
	case content == "" || text.IsWrapping(content):
		s.addNote(note)
	case isAnyPosition(content) || s.Game != "" && strings.HasPrefix(content, Header(s.Game)+" "):
		s.addPosition(content)
		s.addNote(note)
	case line[0] == '%' && (len(line) == 1 || line[1] == ' '):
		s.addNote(line)
	case s.lastMove == "":
		s.scanHeading(line)
	default:
		s.scanMoves(line)
	}
}

func (s *scan) addPosition(line string) {
	if (s.position != "" || s.lastMove != "") && !s.fragment {
		s.fail(s.line, "a record has one position, above its moves")
	}
	s.endHeading()
	s.position = line
	s.add(Position, line)
}

// scanMoves reads a line of words among comments and tags.
func (s *scan) scanMoves(line string) {
	for from := 0; s.err == nil; {
		i := s.indexBracket(line, from)
		if i == len(line) {
			s.scanWords(line)
			return
		}
		if line[i] != '[' {
			s.scanWords(line[:i])
			if line[i] != '{' {
				s.addNote(line[i:])
				return
			}
			line, from = s.scanComment(line[i+1:]), 0
			continue
		}
		tag, rest, ok := s.cutTag(line[i:])
		if !ok {
			from = i + 1
			continue
		}
		s.scanWords(line[:i])
		s.tokens = append(s.tokens, tag)
		line, from = rest, 0
	}
}

// indexBracket returns where a comment, a note or perhaps a tag starts, or the line's length.
func (s *scan) indexBracket(line string, from int) int {
	for i := from; i < len(line); i++ {
		if c := line[i]; c == '{' || c == '[' || c == '#' || c == "＃"[0] && strings.HasPrefix(line[i:], "＃") {
			return i
		}
	}
	return len(line)
}

// scanComment reads from just after a {, and returns the rest of the line on which the comment ends.
func (s *scan) scanComment(line string) (rest string) {
	comment, rest, closed := strings.Cut(line, "}")
	if closed {
		s.add(Comment, unescapeComment(comment))
		return rest
	}
	below, _, closed := strings.Cut(s.rest, "}")
	if !closed {
		s.fail(s.line, "the comment %s is not closed with }", text.Quote("{"+line))
		return ""
	}
	s.add(Comment, unescapeComment(line+"\n"+below))
	s.line += strings.Count(below, "\n")
	s.rest = s.rest[strings.LastIndexByte(below, '\n')+1:]
	_, rest, _ = strings.Cut(s.nextLine(), "}")
	return rest
}

func (s *scan) finish() {
	if s.title != nil && s.err == nil {
		cause := Syntax("%s is neither a move nor a title with a game below it", text.Quote(s.title.Text))
		s.err = Locate(board.ParseError{Line: s.title.Line, Err: cause})
	}
	if len(s.open) == 0 {
		return
	}
	if !s.isPlainList() {
		s.fail(s.tokens[s.open[len(s.open)-1]].Line, "a variation is not closed with )")
	}
	s.tokens = slices.DeleteFunc(s.tokens, func(t Token) bool { return t.Kind == Open })
}

// isPlainList reports whether every ( is part of a move number, as in "(1. e2 (2. e8",
// in a text that has nothing else of PGN's among its moves.
func (s *scan) isPlainList() bool {
	started := false
	for _, t := range s.tokens {
		started = started || t.Kind == Move || t.Kind == Open
		isPlain := t.Kind == Move || t.Kind == Note || t.Kind == Title || t.Kind == Open && t.Text != "("
		if started && !isPlain {
			return false
		}
	}
	return true
}
