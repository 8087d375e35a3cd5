package dev.shardfuzz.model.features;

import dev.shardfuzz.model.Declaration;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.families.AccessMethod;
import dev.shardfuzz.model.families.BuiltinClass;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.families.UserAggregate;
import dev.shardfuzz.model.families.UserFunction;
import dev.shardfuzz.model.types.ArrayType;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Collation;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.model.types.KeyFunction;
import dev.shardfuzz.model.types.Namespace;
import dev.shardfuzz.model.types.Order;

/** The features of types, families and the other declarations. */
final class TypeFeatures {
  private TypeFeatures() {}

  /** Adds the features of the node itself, if it is a type or a declaration. */
  static void add(Node node, Uses uses) {
    if (node instanceof Builtin type) {
      uses.add(type == Builtin.RECORD ? Feature.WHOLE_ROW : Feature.valueOf(type.name()), node);
    } else if (node instanceof Collation collation) {
      uses.add(Feature.COLLATION, node);
      uses.addIf(collation != Collation.C, Feature.ICU_COLLATION, node);
      uses.addIf(collation == Collation.CASE_INSENSITIVE, Feature.NONDETERMINISTIC_COLLATION, node);
    } else if (node instanceof Namespace namespace) {
      uses.addIf(namespace != Namespace.MAIN, Feature.OTHER_SCHEMA, node);
      uses.addIf(namespace == Namespace.OFF_PATH, Feature.OFF_PATH_SCHEMA, node);
    } else if (node instanceof Order order) {
      add(order, uses);
    } else if (node instanceof Declaration) {
      addDeclaration(node, uses);
    }
    uses.addIf(node instanceof ArrayType, Feature.ARRAY, node);
    uses.addIf(node instanceof BuiltinClass, Feature.BUILTIN_CLASS, node);
  }

  private static void addDeclaration(Node node, Uses uses) {
    uses.addIf(node instanceof CustomType.EnumType, Feature.ENUM, node);
    uses.addIf(node instanceof CustomType.Composite, Feature.COMPOSITE, node);
    uses.addIf(node instanceof CustomType.RangeType, Feature.RANGE_TYPE, node);
    if (node instanceof CustomType.Domain domain) {
      uses.add(Feature.DOMAIN, node);
      uses.addIf(domain.excluded().isPresent(), Feature.DOMAIN_CHECK, node);
    } else if (node instanceof CustomType.BaseType type) {
      uses.add(Feature.BASE_TYPE, node);
      uses.addIf(type.implicitCast(), Feature.IMPLICIT_CAST, node);
    } else if (node instanceof OperatorFamily family) {
      uses.add(Feature.OPERATOR_FAMILY, node);
      uses.addIf(!family.methods().contains(AccessMethod.HASH), Feature.BTREE_ONLY_FAMILY, node);
      uses.addIf(!family.methods().contains(AccessMethod.BTREE), Feature.HASH_ONLY_FAMILY, node);
      uses.addIf(family.members().size() > 1, Feature.CROSS_TYPE_FAMILY, node);
      uses.addIf(family.plainNames(), Feature.PLAIN_OPERATOR_NAMES, node);
    } else if (node instanceof UserFunction function) {
      uses.add(Feature.USER_FUNCTION, node);
      uses.addIf(
          function.volatility() != UserFunction.Volatility.IMMUTABLE,
          Feature.MUTABLE_FUNCTION,
          node);
    } else if (node instanceof UserAggregate aggregate) {
      uses.add(Feature.USER_AGGREGATE, node);
      uses.addIf(aggregate.combines(), Feature.COMBINE_FUNCTION, node);
      uses.addIf(aggregate.namedSum(), Feature.AGGREGATE_NAMED_SUM, node);
    }
  }

  private static void add(Order order, Uses uses) {
    uses.addIf(order.key().merges(), Feature.COARSER_ORDER, order);
    uses.addIf(order.key() == KeyFunction.SPELLING, Feature.FINER_ORDER, order);
    uses.addIf(order.descending(), Feature.REVERSE_ORDER, order);
    uses.add(Feature.valueOf(order.language().name() + "_OPERATORS"), order);
    order.omitted().forEach(hint -> uses.add(Feature.valueOf("NO_" + hint.name()), order));
  }
}
