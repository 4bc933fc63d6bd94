package shrink

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"regexp"
	"slices"
	"strings"
)

// typeArguments matches those in the name of an instance of a generic function.
var typeArguments = regexp.MustCompile(`_go\.shape.*?(_\.|$)`)

type function struct {
	index uint64 // before sorting
	name  string
	kind  uint64 // the index of its type
	body  []byte
}

// sortFunctions puts the instances of each generic function side by side. They
// are nearly alike, but gzip looks only 32 KiB back, and the linker scatters them.
func (m *module) sortFunctions() error {
	imports := (&reader{rest: m.sections[importSection]}).number() // Go imports only functions
	functions, err := m.functions(imports)
	if err != nil {
		return err
	}
	parameters, err := m.parameterCounts()
	if err != nil {
		return err
	}
	slices.SortStableFunc(functions, compareFunctions)
	moved := numbering{}
	for i, f := range functions {
		moved[f.index] = imports + uint64(i)
	}

	kinds := binary.AppendUvarint(nil, uint64(len(functions)))
	code := slices.Clone(kinds)
	for _, f := range functions {
		body, err := moved.inBody(f.body, parameters[f.kind], f.index-imports)
		if err != nil {
			return err
		}
		kinds, code = binary.AppendUvarint(kinds, f.kind), appendBytes(code, body)
	}
	exports, errExports := moved.inExports(m.sections[exportSection])
	table, errTable := moved.inTable(m.sections[elementSection])
	m.sections[functionSection], m.sections[codeSection] = kinds, code
	m.sections[exportSection], m.sections[elementSection] = exports, table
	return errors.Join(errExports, errTable)
}

// smallFunction is the bytes below which a function's code says more of its likeness than its name does.
const smallFunction = 900

func compareFunctions(a, b function) int {
	switch aSmall, bSmall := len(a.body) < smallFunction, len(b.body) < smallFunction; {
	case aSmall && bSmall:
		return bytes.Compare(a.body, b.body)
	case aSmall || bSmall:
		return cmp.Compare(len(a.body), len(b.body))
	}
	return strings.Compare(a.name, b.name)
}

func (m *module) functions(imports uint64) (functions []function, err error) {
	const functionNames = 1
	names, r := map[uint64]string{}, reader{rest: m.names}
	r.expect(functionNames)
	r.number() // the size of the list
	for left := r.number(); left > 0 && r.err == nil; left-- {
		index := r.number()
		names[index] = typeArguments.ReplaceAllString(string(r.vector()), "$1")
	}

	kinds, code := reader{rest: m.sections[functionSection]}, reader{rest: m.sections[codeSection]}
	kinds.number()
	code.number()
	for index := imports; code.more(); index++ {
		functions = append(functions, function{index: index, name: names[index], kind: kinds.number(), body: code.vector()})
	}
	return functions, errors.Join(r.err, kinds.err, code.err)
}
