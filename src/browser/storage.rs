//! Data kept between visits.
