"""Users' data sets. `readers/` parses each label format, `checked` validates the result, and `data_set` splits it."""
