package bridge

import "unsafe"

// arrays is the Data of a [Message]: numbers as they lie in memory.
type arrays []byte

// array says where NumPy finds one of them.
type array struct {
	Type   string `json:"type"`
	Shape  []int  `json:"shape"`
	Offset int    `json:"offset"`
}

// padding fills up the shorter rows of a table of actions.
const padding = -1

func bytesOf[T float32 | int](values []T) []byte {
	var item T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(item)))
}

// begin starts an array, whose numbers must be appended next.
func (a *arrays) begin(numpyType string, shape ...int) array {
	const alignment = 8
	for len(*a)%alignment != 0 {
		*a = append(*a, 0)
	}
	return array{Type: numpyType, Shape: shape, Offset: len(*a)}
}

func (a *arrays) floats(values []float32, shape ...int) array {
	place := a.begin("float32", shape...)
	*a = append(*a, bytesOf(values)...)
	return place
}

func (a *arrays) ints(values []int) array {
	place := a.begin("intp", len(values))
	*a = append(*a, bytesOf(values)...)
	return place
}

// stack attaches one row for each item, all of which have the shape.
func stack[T any](a *arrays, items []T, row func(*T) []float32, shape ...int) array {
	place := a.begin("float32", append([]int{len(items)}, shape...)...)
	for i := range items {
		*a = append(*a, bytesOf(row(&items[i]))...)
	}
	return place
}

// table attaches one row for each item, filled up to the length of the longest.
func table[T any, V float32 | int](a *arrays, numpyType string, items []T, row func(*T) []V, filler V) array {
	width := 0
	for i := range items {
		width = max(width, len(row(&items[i])))
	}
	fillers := make([]V, width)
	for i := range fillers {
		fillers[i] = filler
	}
	place := a.begin(numpyType, len(items), width)
	for i := range items {
		values := row(&items[i])
		*a = append(append(*a, bytesOf(values)...), bytesOf(fillers[len(values):])...)
	}
	return place
}
