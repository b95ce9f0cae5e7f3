//go:build hosts

package main

import (
	"crypto/sha512"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"
)

type storedObject struct{ body, contentType, cacheControl, contentEncoding string }

// site is one test's own folder in the bucket.
type site struct {
	*testing.T
	command command
}

func (s site) publish(files fstest.MapFS) error {
	s.command.Root = s.TempDir()
	must(s.T, os.CopyFS(s.command.Root, files))
	return s.command.run(s.Context())
}

func (s site) bucket() bucket {
	b, err := openBucket(s.Context(), s.command)
	must(s.T, err)
	return b
}

func (s site) download() map[string]storedObject {
	b := s.bucket()
	listing, err := b.client.ListObjectsV2(s.Context(), &s3.ListObjectsV2Input{Bucket: &b.name, Prefix: aws.String(b.prefix + "/")})
	must(s.T, err)
	objects := map[string]storedObject{}
	for _, entry := range listing.Contents {
		reply, err := b.client.GetObject(s.Context(), &s3.GetObjectInput{Bucket: &b.name, Key: entry.Key})
		must(s.T, err)
		body, err := io.ReadAll(reply.Body)
		must(s.T, errors.Join(err, reply.Body.Close()))
		objects[strings.TrimPrefix(*entry.Key, b.prefix+"/")] = storedObject{
			string(body), aws.ToString(reply.ContentType), aws.ToString(reply.CacheControl), aws.ToString(reply.ContentEncoding),
		}
	}
	return objects
}

// liveVersion follows both pointers as a visitor would, fails unless each leads to a whole release, and gives the demo's version.
func (s site) liveVersion() string {
	s.Helper()
	objects := s.download()
	target := regexp.MustCompile(`url=v([^/]+)/demo/index.html`).FindStringSubmatch(objects["index.html"].body)
	if target == nil {
		s.Fatalf("index.html leads nowhere: %q", objects["index.html"].body)
	}
	for _, key := range []string{"latest.json", "v" + target[1] + "/manifest.json"} {
		var listing manifest
		must(s.T, json.Unmarshal([]byte(objects[key].body), &listing))
		if len(listing.Files) != 14 {
			s.Fatalf("%s lists %d files, want 14", key, len(listing.Files))
		}
		for name, file := range listing.Files {
			digest := sha512.Sum384([]byte(objects["v"+listing.Version+"/"+name].body))
			if file.Integrity != "sha384-"+base64.StdEncoding.EncodeToString(digest[:]) {
				s.Fatalf("%s: %s is missing or does not match its hash", key, name)
			}
		}
	}
	return target[1]
}

// cutOffAfter gives the site as seen through a proxy that drops the connection once some uploads have passed.
func (s site) cutOffAfter(uploads int32) site {
	server, err := url.Parse(s.command.Endpoint)
	must(s.T, err)
	forward := httputil.NewSingleHostReverseProxy(server)
	var seen atomic.Int32
	proxy := httptest.NewServer(http.HandlerFunc(func(response http.ResponseWriter, request *http.Request) {
		if request.Method == http.MethodPut && seen.Add(1) > uploads {
			panic(http.ErrAbortHandler)
		}
		forward.ServeHTTP(response, request)
	}))
	s.Cleanup(proxy.Close)
	s.command.Endpoint = proxy.URL
	return s
}

func TestPublishToSeaweedFS(t *testing.T) {
	endpoint := startSeaweed(t)
	for name, test := range map[string]func(site){
		"headers":     setsTypesAndCacheHeaders,
		"dry-run":     dryRunWritesNothing,
		"changed":     refusesToChangeAVersion,
		"race":        refusesAKeyTakenAfterTheComparison,
		"interrupted": survivesInterruptionAtEveryUpload,
		"not-live":    leavesTheLiveVersionWhenAsked,
		"no-access":   namesAccessProblems,
	} {
		t.Run(name, func(t *testing.T) {
			test(site{t, command{Bucket: testBucket, Prefix: "/" + name + "/", Endpoint: endpoint, Live: true}})
		})
	}
}

func setsTypesAndCacheHeaders(s site) {
	must(s.T, s.publish(checkout("1.0.0")))
	objects := s.download()
	const forever = "public, max-age=31536000, immutable"
	for key, want := range map[string]storedObject{
		"v1.0.0/tiny.js":                 {"dist/tiny.js 1.0.0", "text/javascript; charset=utf-8", forever, ""},
		"v1.0.0/demo/index.html":         {"dist/demo/index.html 1.0.0", "text/html; charset=utf-8", forever, ""},
		"v1.0.0/demo/assets/app.css":     {"dist/demo/assets/app.css 1.0.0", "text/css; charset=utf-8", forever, ""},
		"v1.0.0/models/tiny.isogloss.gz": {"models/tiny.isogloss.gz 1.0.0", "application/gzip", forever, ""},
		"latest.json":                    {objects["v1.0.0/manifest.json"].body, "application/json", "public, max-age=300", ""},
		"v1.0.0/index.cjs":               {},
		"v1.0.0/demo/.DS_Store":          {},
	} {
		if objects[key] != want {
			s.Errorf("%s is %+v, want %+v", key, objects[key], want)
		}
	}
	if got := s.liveVersion(); got != "1.0.0" {
		s.Errorf("%s is live", got)
	}
}

func dryRunWritesNothing(s site) {
	s.command.DryRun = true
	must(s.T, s.publish(checkout("1.0.0")))
	if objects := s.download(); len(objects) > 0 {
		s.Errorf("a dry run wrote %v", objects)
	}
}

func refusesToChangeAVersion(s site) {
	must(s.T, s.publish(checkout("1.0.0")))
	before := s.download()
	must(s.T, s.publish(checkout("1.0.0")))

	altered, added, removed := checkout("1.0.0"), checkout("1.0.0"), checkout("1.0.0")
	altered["dist/core.js"].Data = []byte("other")
	added["dist/demo/new.js"] = &fstest.MapFile{Data: []byte("new")}
	delete(removed, "dist/demo/assets/app.css")
	for _, files := range []fstest.MapFS{altered, added, removed} {
		for _, s.command.DryRun = range []bool{true, false} {
			wantError(s.T, s.publish(files), "a published version never changes")
		}
	}
	if !maps.Equal(before, s.download()) {
		s.Error("the bucket changed")
	}
}

func refusesAKeyTakenAfterTheComparison(s site) {
	b, first := s.bucket(), newObject("a.js", []byte("first"), cacheForever)
	must(s.T, b.create(s.Context(), first))
	must(s.T, b.create(s.Context(), first))
	wantError(s.T, b.create(s.Context(), newObject("a.js", []byte("second"), cacheForever)), "never changes")
	if got := s.download()["a.js"].body; got != "first" {
		s.Errorf("a.js is %q", got)
	}
}

func survivesInterruptionAtEveryUpload(s site) {
	must(s.T, s.publish(checkout("1.0.0")))
	// Each run gets one upload further: 14 files, the manifest, then latest.json.
	for range 16 {
		wantError(s.T, s.cutOffAfter(1).publish(checkout("1.1.0")), "uploading")
		if got := s.liveVersion(); got != "1.0.0" {
			s.Fatalf("%s is live after a failed upload", got)
		}
	}
	must(s.T, s.cutOffAfter(2).publish(checkout("1.1.0")))
	if got := s.liveVersion(); got != "1.1.0" {
		s.Errorf("%s is live after the upload was finished", got)
	}
}

func leavesTheLiveVersionWhenAsked(s site) {
	must(s.T, s.publish(checkout("1.0.0")))
	s.command.Live = false
	must(s.T, s.publish(checkout("2.0.0-beta.1")))
	if got := s.liveVersion(); got != "1.0.0" {
		s.Errorf("%s is live", got)
	}
	if s.download()["v2.0.0-beta.1/manifest.json"].body == "" {
		s.Error("the beta was not uploaded")
	}
}

func namesAccessProblems(s site) {
	elsewhere := s
	elsewhere.command.Bucket = "absent"
	wantError(s.T, elsewhere.publish(checkout("1.0.0")), `cannot open the bucket "absent"`)
	s.Setenv("AWS_SECRET_ACCESS_KEY", "another-dummy-secret")
	wantError(s.T, s.publish(checkout("1.0.0")), "check its name, region and credentials")
}
