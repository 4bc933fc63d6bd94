package rooms

import "go.etcd.io/bbolt"

// DB lets a test break the store.
func (s *Server) DB() *bbolt.DB { return s.store.db }

// Thinkers lets a test take the bots' places.
func (s *Server) Thinkers() chan struct{} { return s.thinkers }
