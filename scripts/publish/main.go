// Command publish uploads a built release to an S3-compatible bucket behind a CDN.
//
//	./build.sh && go run ./scripts/publish --bucket my-bucket --dry-run
//
// A release lives under vVERSION/ and never changes. Only index.html and latest.json are ever replaced, last of all,
// and each names one whole release, so an upload that stops anywhere leaves the live site working.
package main

import (
	"context"
	"os"
	"os/signal"

	"github.com/alecthomas/kong"
)

type command struct {
	Bucket   string `required:"" help:"The bucket's name."`
	Prefix   string `help:"The folder in the bucket to publish under."`
	Endpoint string `placeholder:"URL" help:"The address of an S3-compatible service other than AWS."`
	Region   string `help:"The bucket's region, if not the one in the AWS configuration."`
	Root     string `default:"." type:"existingdir" help:"The built checkout to publish."`
	Live     bool   `default:"true" negatable:"" help:"Point index.html and latest.json at this version (default)."`
	DryRun   bool   `help:"Compare with the bucket and list the uploads, but write nothing."`
}

func (c command) run(ctx context.Context) error {
	release, err := readRelease(os.DirFS(c.Root))
	if err != nil {
		return err
	}
	if !c.Live {
		release.pointers = nil
	}
	bucket, err := openBucket(ctx, c)
	if err != nil {
		return err
	}
	return publish(ctx, bucket, release, c.DryRun, os.Stdout)
}

func main() {
	var c command
	parser := kong.Parse(&c, kong.Name("publish"), kong.Description(
		"Uploads the bundles, profiles and demo to a bucket. Credentials come from the AWS environment variables or profile."))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	parser.FatalIfErrorf(c.run(ctx))
}
