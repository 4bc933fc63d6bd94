package referee

import (
	"strings"

	"github.com/go-parlor/parlor/game"
)

// rarePositions returns the rarities that are valid under a start's Config.
func rarePositions(start game.State) (records []*game.Record) {
	for _, r := range start.Game().Probes().Rare {
		if record, err := rareRecord(r, start); err == nil {
			records = append(records, record)
		}
	}
	return records
}

func rareRecord(r game.Rarity, start game.State) (*game.Record, error) {
	fields := strings.Fields(start.Restart().String())
	for field := range strings.FieldsSeq(r.Fields) {
		key, _, _ := strings.Cut(field, "=")
		for i := range fields {
			if strings.HasPrefix(fields[i], key+"=") {
				fields[i] = field
			}
		}
	}
	return start.Game().ParseRecord(strings.Join(fields, " ")+"\n"+r.Moves, "")
}
