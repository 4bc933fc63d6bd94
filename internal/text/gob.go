package text

import "encoding"

// Gob is GobEncode for a value with a text form, which gob would ignore. The
// zero value has no text, and yet gob sends it in a slice, so it is no bytes.
func Gob[T interface {
	comparable
	encoding.TextMarshaler
}](value T) ([]byte, error) {
	var zero T
	if value == zero {
		return nil, nil
	}
	return value.MarshalText()
}

// FromGob is GobDecode for what [Gob] wrote.
func FromGob[T any](dst *T, data []byte, parse func(string) (T, error)) error {
	if len(data) == 0 {
		var zero T
		*dst = zero
		return nil
	}
	return Unmarshal(dst, data, parse)
}
