count-token =
    { $count ->
        [one] { $number } token
       *[other] { $number } tokens
    }
count-fresh-run =
    { $count ->
        [one] { $number } fresh run
       *[other] { $number } fresh runs
    }
count-character =
    { $count ->
        [one] { $number } character
       *[other] { $number } characters
    }
count-line =
    { $count ->
        [one] { $number } line
       *[other] { $number } lines
    }
count-input =
    { $count ->
        [one] { $number } input
       *[other] { $number } inputs
    }
count-pair =
    { $count ->
        [one] { $number } pair
       *[other] { $number } pairs
    }
count-test =
    { $count ->
        [one] { $number } test
       *[other] { $number } tests
    }
count-sample =
    { $count ->
        [one] { $number } sample
       *[other] { $number } samples
    }
count-edge =
    { $count ->
        [one] { $number } edge
       *[other] { $number } edges
    }
count-file =
    { $count ->
        [one] { $number } file
       *[other] { $number } files
    }
count-duplicate =
    { $count ->
        [one] { $number } duplicate
       *[other] { $number } duplicates
    }
count-more-line =
    { $count ->
        [one] { $number } more line
       *[other] { $number } more lines
    }
count-earlier-line =
    { $count ->
        [one] { $number } earlier line
       *[other] { $number } earlier lines
    }
count-value =
    { $count ->
        [one] { $number } value
       *[other] { $number } values
    }
count-step =
    { $count ->
        [one] { $number } step
       *[other] { $number } steps
    }
count-partition =
    { $count ->
        [one] { $number } partition
       *[other] { $number } partitions
    }
