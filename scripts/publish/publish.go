package main

import (
	"context"
	"fmt"
	"io"
)

// publish uploads what the bucket lacks of a release, then its pointers. It compares every file before it writes any.
func publish(ctx context.Context, b bucket, r release, dryRun bool, log io.Writer) error {
	if err := b.check(ctx); err != nil {
		return err
	}
	var missing []object
	for _, file := range r.files {
		held, err := b.holds(ctx, file)
		if err != nil {
			return err
		}
		if !held {
			missing = append(missing, file)
		}
	}

	upload := func(objects []object, write func(context.Context, object) error) error {
		for _, o := range objects {
			fmt.Fprintf(log, "%-44s %9d  %s\n", o.key, len(o.body), o.integrity)
			if dryRun {
				continue
			}
			if err := write(ctx, o); err != nil {
				return err
			}
		}
		return nil
	}
	if err := upload(missing, b.create); err != nil {
		return err
	}
	if err := upload(r.pointers, b.replace); err != nil {
		return err
	}

	outcome := "Published"
	if dryRun {
		outcome = "Dry run, nothing written. Would publish"
	}
	fmt.Fprintf(log, "%s %s: %d files new, %d already there.\n", outcome, r.version, len(missing), len(r.files)-len(missing))
	return nil
}
