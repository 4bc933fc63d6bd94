package main

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTwoPlayEachWithTheirOwnView(t *testing.T) {
	links = http.NewServeMux()
	links.HandleFunc("POST /{$}", open)
	ask := func(method, path string, form url.Values, status int) string {
		t.Helper()
		r, w := httptest.NewRequest(method, path, strings.NewReader(form.Encode())), httptest.NewRecorder()
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		links.ServeHTTP(w, r)
		if diff := cmp.Diff(status, w.Code); diff != "" {
			t.Fatalf("%s %s: %s%s", method, path, w.Body, diff)
		}
		return w.Body.String()
	}
	ask(http.MethodPost, "/", url.Values{"game": {"chess"}}, http.StatusBadRequest)
	ask(http.MethodGet, "/guess", nil, http.StatusNotFound)

	seats := strings.Fields(ask(http.MethodPost, "/", url.Values{"game": {"quinto"}}, http.StatusOK))
	if ask(http.MethodGet, seats[0], nil, http.StatusOK) == ask(http.MethodGet, seats[1], nil, http.StatusOK) {
		t.Error("both seats see the same")
	}
	pass := url.Values{"move": {"pass"}}
	ask(http.MethodPost, seats[1], pass, http.StatusConflict)
	ask(http.MethodPost, seats[0], url.Values{"move": {"a1=5"}}, http.StatusConflict)
	ask(http.MethodPost, seats[0], pass, http.StatusOK)
	ask(http.MethodPost, seats[1], pass, http.StatusOK)
}
