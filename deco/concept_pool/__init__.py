"""Building the Dynamic Hierarchical Concept Pool (DHCP): the paper's offline stage (Algorithm 1, stage I).

Start at `stage.OfflineStage`. The pool inside the model, with its online update, is `deco.modeling.ConceptPool`.
"""
