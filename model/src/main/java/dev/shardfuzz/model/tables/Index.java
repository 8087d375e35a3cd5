package dev.shardfuzz.model.tables;

import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.AccessMethod;
import java.util.List;
import java.util.Optional;

/** An index; partial if it has a predicate. */
public record Index(int id, AccessMethod method, List<KeyPart> key, Optional<Expr> predicate)
    implements Node {}
