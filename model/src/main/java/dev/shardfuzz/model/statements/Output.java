package dev.shardfuzz.model.statements;

import dev.shardfuzz.model.Id;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.expressions.Expr;

/** A named result column. */
public record Output(@Id(Id.Of.COLUMN) int id, Expr expression) implements Node {}
