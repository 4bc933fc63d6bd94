package game

import (
	"maps"
	"slices"
	"sync"
)

// Setup returns words from which [Game.Start] makes s, and reports whether any
// are known. It knows the start of each variant. In a game without Parse, which
// can be saved in no other way, it also knows the starts that settings have made.
func (s State) Setup() (words []string, ok bool) {
	if s.game == nil {
		return nil, false
	}
	for _, v := range s.game.variants {
		if start, _ := v.Start(nil); start == s {
			return []string{v.Name}, true
		}
	}
	return s.game.setups.recall(s)
}

// maxSetups bounds the memory of a server whose users choose their own settings.
const maxSetups = 1 << 14

// setups holds the words of recent starts. A State cannot hold them, since equal
// positions must be ==.
type setups struct {
	mu            sync.Mutex
	recent, older map[State][]string
}

func (c *setups) remember(start State, v Variant, settings Settings) {
	words := []string{v.Name}
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		words = append(words, name+"="+settings[name])
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.recent == nil || len(c.recent) == maxSetups {
		c.recent, c.older = map[State][]string{}, c.recent
	}
	c.recent[start] = words
}

func (c *setups) recall(start State) (words []string, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	words, ok = c.recent[start]
	if !ok {
		words, ok = c.older[start]
	}
	return slices.Clone(words), ok
}
