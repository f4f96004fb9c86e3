package watch

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"replaceguard/internal/pulumicli"
)

var web = pulumicli.Resource{URN: "web", ID: "sg-1"}

// script is an update on the fake clock: one delete runs from begins to ends.
type script struct {
	begins, ends, settles, exportTakes time.Duration
	holder                             func(at time.Duration) string
	broken                             bool

	started            time.Time
	looks, asks, words []time.Duration
}

func (s *script) now() time.Duration { return time.Since(s.started) }

func (s *script) MayDelete() bool { return s.settles == 0 || s.now() < s.settles }

func (s *script) DeletesInProgress(context.Context) ([]pulumicli.Resource, error) {
	s.looks = append(s.looks, s.now())
	time.Sleep(s.exportTakes)
	switch {
	case s.broken:
		return nil, errors.New("the backend is down")
	case s.now() < s.begins || s.now() >= s.ends:
		return nil, nil
	}
	return []pulumicli.Resource{web}, nil
}

func (s *script) Explain(_ context.Context, hanging, _ []pulumicli.Resource) []Explanation {
	s.asks = append(s.asks, s.now())
	explanation := Explanation{Resource: hanging[0]}
	if s.holder != nil {
		explanation.Fingerprint = s.holder(s.now())
	}
	return []Explanation{explanation}
}

func (s *script) Log(context.Context, Explanation) { s.words = append(s.words, s.now()) }

// play returns how long the watch lasted.
func (s *script) play(t *testing.T, length time.Duration) (lasted time.Duration) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), length)
		defer cancel()
		s.started = time.Now()
		Run(ctx, s)
		lasted = s.now()
	})
	return lasted
}

func TestAHangIsExplainedOnceAfterAboutHalfAMinute(t *testing.T) {
	for begins := time.Duration(0); begins < 5*time.Minute; begins += 7 * time.Second {
		s := script{begins: begins, ends: begins + 15*time.Minute}
		s.play(t, time.Hour)
		require.Len(t, s.words, 1)
		assert.InDelta(t, 30, (s.words[0] - begins).Seconds(), 15, "begun at %s", begins)
		assert.LessOrEqual(t, len(s.asks), 7, "AWS is asked less and less often")
	}
}

func TestItIsExplainedAgainWhenTheHolderChanges(t *testing.T) {
	s := script{ends: 15 * time.Minute, holder: func(at time.Duration) string {
		if at < time.Minute {
			return "api"
		}
		return "worker"
	}}
	s.play(t, time.Hour)
	require.Len(t, s.words, 2)
	assert.GreaterOrEqual(t, s.words[1], time.Minute)
}

func TestAShortDeleteAsksNothingOfAWS(t *testing.T) {
	s := script{begins: 5 * time.Second, ends: 20 * time.Second}
	s.play(t, time.Hour)
	assert.Empty(t, s.asks)
}

func TestTheWatchEndsWithTheUpdate(t *testing.T) {
	s := script{}
	assert.Equal(t, 5*time.Second, s.play(t, 5*time.Second))
	assert.Empty(t, s.looks)
}

func TestTheWatchEndsOnceNoDeleteCanCome(t *testing.T) {
	s := script{settles: time.Second}
	assert.Equal(t, firstPollInterval, s.play(t, time.Hour))
	assert.Empty(t, s.looks)
}

func TestLooksBackOff(t *testing.T) {
	quiet, broken, large := script{}, script{broken: true}, script{exportTakes: 10 * time.Second}
	for _, s := range []*script{&quiet, &broken, &large} {
		s.play(t, time.Hour)
	}
	assert.InDelta(t, 120, len(quiet.looks), 2)
	assert.InDelta(t, 18, len(broken.looks), 2)
	assert.InDelta(t, 36, len(large.looks), 1, "a tenth of the time")
}
