package shrink

import (
	"slices"
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
)

// The arcade's browser tests run a real module that has been through this package.

func section(id byte, contents ...byte) []byte { return appendBytes([]byte{id}, contents) }

func code(first, second []byte) []byte {
	return section(codeSection, appendBytes(appendBytes([]byte{2}, first), second)...)
}

func custom(name, contents string) []byte {
	return section(customSection, append(appendBytes(nil, []byte(name)), contents...)...)
}

// sample imports function 0. Function 1 is "b", which has the address of its block 3 and calls the others, and 2 is "a".
func sample() []byte {
	return slices.Concat(
		[]byte(header),
		section(typeSection, 2, 0x60, 1, typeInt64, 0, 0x60, 0, 0),
		section(importSection, 1),
		section(functionSection, 2, 0, 1),
		section(exportSection, 2, 1, 'f', 0, 1, 1, 'm', 2, 1),
		section(elementSection, 1, 0, opConst32, 5, opEnd, 2, 1, 2),
		code(
			[]byte{1, 2, typeInt64, opConst64, opCall, opConst64, 0x83, 0x80, 0x80, 0x80, 1, opCall, 2, opCall, 0, opEnd},
			[]byte{0, opEnd},
		),
		section(dataSection, 2, 0, opConst32, 5, opEnd, 2, 7, 8, 0, opConst32, 1, opEnd, 1, 6),
		custom("name", "\x01\x07\x02\x01\x01b\x02\x01a"),
	)
}

func TestModule(t *testing.T) {
	want := slices.Concat(
		[]byte(header),
		section(typeSection, 2, 0x60, 1, typeInt64, 0, 0x60, 0, 0),
		section(importSection, 1),
		section(functionSection, 2, 1, 0),
		section(exportSection, 2, 1, 'f', 0, 2, 1, 'm', 2, 1),
		section(elementSection, 1, 0, opConst32, 5, opEnd, 2, 2, 1),
		code(
			[]byte{1, 1, typeInt64, opConst64, 0x80, 0x80, 0x84, 0x80, 1, opLocalSet, 0, opEnd},
			[]byte{
				2, 2, typeInt64, 1, typeInt64, opConst64, 0x80, 0x80, 0x80, 0x80, 1, opLocalSet, 3,
				opConst64, opCall, opLocalGet, 3, opConst64, 3, opAdd64, opCall, 1, opCall, 0, opEnd,
			},
		),
		section(dataSection, 1, 0, opConst32, 0, opEnd, 7, 0, 6, 0, 0, 0, 0, 0),
		custom("detached", `{"w":5}`),
	)
	gametest.Equal(t, "the module", gametest.Must(Module(sample(), map[string][]byte{"w": {7, 8}})), want)
}

func TestOtherLayoutsAreRefused(t *testing.T) {
	for length := range len(sample()) {
		_, err := Module(sample()[:length], nil)
		gametest.ErrorIs(t, err, ErrLayout)
	}
	vector := sample()
	vector[slices.Index(vector, opConst64)] = 0xfd
	_, err := Module(vector, nil)
	gametest.ErrorIs(t, err, ErrLayout)
	_, err = Module(sample(), map[string][]byte{"w": {9}})
	gametest.ErrorIs(t, err, ErrLayout, "w")
}
