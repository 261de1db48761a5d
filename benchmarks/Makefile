# Each table of docs/benchmarks.md, as a file in WORK. One that is there is not made again.
# `make bench` runs this with the environment on the PATH.

# corpora/NAME.txt, corpora/nchlt, corpora/hebrew, corpora/isolezwe, formats, scripts/udhr and
# referee/referee.py
DATA ?= ../shared
WORK ?= .bench

CORPORA := $(DATA)/corpora
SIX := $(foreach name,gaelic otomi urmi tsez zulu balochi,$(CORPORA)/$(name).txt)
NCHLT := $(foreach name,sot nso tsn zul xho ssw nbl,$(CORPORA)/nchlt/$(name).txt)
ACCURACY := python benchmarks/accuracy.py --referee $(DATA)/referee/referee.py --work $(WORK)

# Without the corpora, what needs only one workspace or one text is measured on the demo.
TABLES := speed levers presses overhead growth scaling
ifeq ($(wildcard $(CORPORA)),)
  $(info $(CORPORA) is not there, so only the demo is measured. Name the folder as DATA=.)
  ONE := .
  THREE := .
  SCALED := $(WORK)/demo.txt --words 5000 50000
else
  ONE := $(WORK)/tsez/standard
  THREE := $(ONE) $(WORK)/otomi/standard $(WORK)/zulu/standard
  SCALED := $(NCHLT)
  TABLES := standard quick $(TABLES) hebrew loop volunteers large
  $(WORK)/speed.out $(WORK)/levers.out $(WORK)/presses.out: | $(WORK)/standard.out
endif

standard = $(ACCURACY) --jobs 2 $(SIX)
quick = $(ACCURACY) --jobs 2 --preset quick $(SIX)
large = $(ACCURACY) --large $(CORPORA)/isolezwe/train.txt
speed = python benchmarks/speed.py $(ONE)
levers = python benchmarks/levers.py $(ONE)
presses = python benchmarks/presses.py $(THREE)
overhead = python benchmarks/overhead.py
scaling = python benchmarks/scaling.py $(SCALED)
hebrew = python benchmarks/scaling.py $(CORPORA)/hebrew/wikipedia.txt --words 50000
growth = python benchmarks/retraining.py growth $(WORK)/demo.txt --work $(WORK)/growth
loop = python benchmarks/retraining.py loop $(CORPORA)/tsez.txt --preset quick \
	--junk $(CORPORA)/gaelic.txt --work $(WORK)/loop
volunteers = python benchmarks/volunteers.py $(DATA) honest udhr formulas keys gate

.DEFAULT_GOAL := tables
.DELETE_ON_ERROR:
.NOTPARALLEL:
.PHONY: tables

tables: $(TABLES:%=$(WORK)/%.out)
	@tail -n +1 $^

$(WORK)/%.out: | $(WORK)/demo.txt
	$($*) > $@.new
	@mv $@.new $@

$(WORK)/demo.txt:
	mkdir -p $(WORK)
	tonguetip read data/raw > $@
