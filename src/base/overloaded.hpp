#pragma once

namespace coyote {

/// Joins lambdas into one visitor for std::visit.
template <typename... Cases>
// NOLINTNEXTLINE(misc-multiple-inheritance): inheriting from each lambda is the point.
struct Overloaded : Cases... {
    using Cases::operator()...;
};

template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace coyote
