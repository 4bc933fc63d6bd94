package rooms

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
)

// bbolt has no checksum of values, so a value's JSON starts with one, of its key
// and the other fields. A value that has none is read on trust.
const (
	checksumKey   = `{"crc32":`
	checksumField = checksumKey + `"%08x",`
)

// storable is what the file holds.
type storable interface{ storedRoom | storedGame }

func seal[V storable](id string, g V) ([]byte, error) {
	data, err := json.Marshal(g)
	if err != nil {
		return nil, err
	}
	return withChecksum(id, data[len("{"):]), nil
}

func withChecksum(id string, fields []byte) []byte {
	sum := crc32.ChecksumIEEE(slices.Concat([]byte(id), fields))
	return append(fmt.Appendf(nil, checksumField, sum), fields...)
}

func unseal[V storable](id string, data []byte) (g V, err error) {
	if bytes.HasPrefix(data, []byte(checksumKey)) {
		_, fields, _ := bytes.Cut(data, []byte(","))
		if !bytes.Equal(data, withChecksum(id, fields)) {
			return g, errors.New("it is damaged")
		}
	}
	err = json.Unmarshal(data, &g)
	return g, err
}
