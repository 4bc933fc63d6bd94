package notation

// Token is one piece of a record's text.
type Token struct {
	Kind Kind
	Line int    // where it starts, from 1
	Text string // as its Kind says
	Key  string // of a Tag or a Resign
	Gap  string // of a Move: what parts it from the move before; empty after a line break, a move number or a comment
}

// Kind tells tokens apart. The Text of a Tag, a Comment or a Note is exactly
// what was written. All other Text is cleaned as by text.Clean.
type Kind uint8

const (
	// Move is any word that is nothing else, so it may be mistyped. It comes
	// without its move number and its marks. A Quinto placement is several
	// Moves, whose Gap holds a comma: see [Reader.Take].
	Move Kind = iota

	// Tag is [Key "Text"], with its escapes undone. See [AppendTag].
	Tag

	// Position is the line that the game starts from. There is at most one, before any Move.
	// In a record with no such line, it follows a FEN tag, and repeats its value.
	Position

	// Title is a line of prose above the moves, or a label such as "Moves:" before them.
	Title

	// Note is a comment from # to the end of the line, or a line that starts with %.
	// Text has no sign and no spaces around it: "table.seat: human Ann".
	Note

	// Comment is {Text}, untrimmed, with its escapes undone. It may span lines. See [AppendComment].
	Comment

	// Open starts a variation, which stands in place of the Move before it.
	// Every Open has its Close, and they nest at most [MaxDepth] deep.
	Open

	// Close ends a variation.
	Close

	// Mark judges the Move before it: ! ? !! ?? !? ?!, a sign such as ± or +-,
	// or a numeric glyph from $0 to $255. A ? is a Mark only if it touches the
	// move: alone, or as in draw=?, it stands for a secret, and is a Move.
	Mark

	// Result is a score such as 1-0, 1/2-1/2 or 0-1-0-0, or * for a game in
	// progress. [ParseResult] reads it, and [FormatResult] writes it.
	Result

	// Resign is resign, resigns, resigned, cap or the like. Key is the seat's
	// number if the text names one ("White resigns" is "0", "seat 2 resigns" is
	// "2"). Otherwise it is empty, and the seat to move resigns.
	Resign
)

// MaxDepth is how deep variations may nest.
const MaxDepth = 256

// ErrTooDeep is the cause for a variation past MaxDepth.
var ErrTooDeep = Syntax("variations nest at most %d deep", MaxDepth)
