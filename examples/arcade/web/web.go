// Package web holds the arcade's page: plain HTML, CSS and JavaScript modules,
// served as they are written.
package web

import "embed"

// Files is all of the site that is not built.
//
//go:embed index.html icon.svg offline.js css js
var Files embed.FS
