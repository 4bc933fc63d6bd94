// Package sweep reads the values of a -sweep flag.
package sweep

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/text"
)

const maxSteps = 200

var errManySteps = fmt.Errorf("a sweep has at most %d steps", maxSteps)

// Values reads the values to try a setting at, each as it would be typed.
func Values(setting game.Setting, list string) (values []string, err error) {
	if setting.Kind != game.KindFile {
		if list, err = text.Clean(list); err != nil {
			return nil, err
		}
	}
	list = strings.TrimSpace(list)
	mayHoldCommas := setting.Kind == game.KindNumbers || setting.Kind == game.KindText
	separator := ","
	switch {
	case list == "" && setting.Kind == game.KindTruth:
		return []string{"false", "true"}, nil
	case list == "":
		return nil, errors.New("give its values after an =, as in 2..7 or 5x5,7x7")
	case setting.Kind == game.KindNumber:
		return numberValues(list)
	case mayHoldCommas && strings.Contains(list, "/"):
		separator = "/"
	case setting.Kind == game.KindNumbers && strings.Contains(list, ","):
		return nil, errors.New("each value is a list, so put a / between them, as in 1,2/1,3 or 4/6")
	}
	for item := range strings.SplitSeq(list, separator) {
		more, err := expand(setting.Kind, strings.TrimSpace(item))
		if err != nil {
			return nil, err
		}
		for _, value := range more {
			if !slices.Contains(values, value) {
				values = append(values, value)
			}
		}
		if len(values) > maxSteps {
			return nil, errManySteps
		}
	}
	return values, nil
}

// expand returns the values of a range, and anything else as it is.
func expand(kind game.Kind, item string) ([]string, error) {
	switch {
	case item == "":
		return nil, errors.New("one of the values is empty")
	case !strings.Contains(item, "..") || kind == game.KindFile:
		return []string{item}, nil
	case kind == game.KindSize:
		return sizeValues(item)
	}
	values, err := numberValues(item)
	if err != nil && kind == game.KindText && !errors.Is(err, errManySteps) {
		return []string{item}, nil
	}
	return values, err
}

func numberValues(list string) (values []string, err error) {
	numbers, err := Numbers(text.Tighten(list, ",.:"))
	for _, n := range numbers {
		values = append(values, strconv.Itoa(n))
	}
	return values, err
}

// sizeValues reads a range such as 5x5..9x9:2 or 5x5..5x9.
func sizeValues(item string) (values []string, err error) {
	span, stride, stepped := strings.Cut(item, ":")
	if !stepped {
		stride = "1"
	}
	first, last, _ := strings.Cut(span, "..")
	ends := game.Settings{"first": first, "last": last, "step": stride}
	width, height := ends.Size("first")
	lastWidth, lastHeight := ends.Size("last")
	wider, taller, step := lastWidth-width, lastHeight-height, ends.Number("step")
	if min(width, lastWidth, step) < 1 || min(wider, taller) < 0 || min(wider, taller) > 0 && wider != taller {
		return nil, fmt.Errorf("%s is not a range of sizes in which one side grows, or both alike, as in 5x5..9x9:2",
			text.Quote(item))
	}
	if max(wider, taller)/step >= maxSteps {
		return nil, errManySteps
	}
	for growth := 0; growth <= max(wider, taller); growth += step {
		values = append(values, fmt.Sprintf("%dx%d", width+min(growth, wider), height+min(growth, taller)))
	}
	return values, nil
}

// Numbers reads a list such as 3,5..9:2, and returns it sorted and without repeats.
func Numbers(list string) (values []int, err error) {
	for item := range strings.SplitSeq(list, ",") {
		from, to, step, err := parseRange(item)
		if err != nil {
			return nil, err
		}
		for value := from; value <= to; value += step {
			values = append(values, value)
			if len(values) > maxSteps {
				return nil, errManySteps
			}
		}
	}
	slices.Sort(values)
	return slices.Compact(values), nil
}

func parseRange(item string) (from, to, step int, err error) {
	span, stride, stepped := strings.Cut(item, ":")
	first, last, isRange := strings.Cut(span, "..")
	if !isRange {
		last = first
	}
	if !stepped {
		stride = "1"
	}
	number := func(word string) int {
		n, fault := strconv.ParseInt(word, 10, 24)
		err = errors.Join(err, fault)
		return int(n)
	}
	from, to, step = number(first), number(last), number(stride)
	if err != nil || from > to || step < 1 {
		return 0, 0, 0, fmt.Errorf("%.50q is not a number or a rising range, such as 4, 4..8 or 4..20:2", item)
	}
	return from, to, step, nil
}
