package match

import (
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/go-parlor/parlor/internal/files"
)

// checkpoint is the file of -resume. With no path it does nothing.
type checkpoint struct {
	path  string
	saver files.Saver
	saved time.Time
}

// open adds the file's games to a report of none, and shows that it can be written.
func (c *checkpoint) open(r *report) error {
	if c.path == "" {
		return nil
	}
	data, err := files.Read(c.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	default:
		if _, err := merge(r, data); err != nil {
			return fmt.Errorf("cannot resume from %s: %w", c.path, err)
		}
		c.saver.Supersede(data)
	}
	return c.save(r)
}

// due keeps quick games from waiting on the disk.
func (c *checkpoint) due() bool { return c.path != "" && time.Since(c.saved) >= time.Second/4 }

func (c *checkpoint) save(r *report) error {
	if c.path == "" {
		return nil
	}
	r.derive()
	data, err := r.encode()
	if err != nil {
		return err
	}
	if err := c.saver.Save(c.path, data); err != nil {
		return err
	}
	c.saver.Supersede(data)
	c.saved = time.Now()
	return nil
}
